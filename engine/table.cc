#include "engine/table.h"

#include <algorithm>

namespace qalaa {

Choice Table::choice() const {
  Choice choice;
  if (position_.phase() == Phase::Attack) {
    add_reaction_or_hit(choice);
  } else if (position_.phase() == Phase::Turn) {
    choice.player = position_.due().front();
    add_legal_turns(position_, choice.player, choice.options);
  } else {
    choice = {position_.attack().attacker, legal_moves(position_)};
  }
  return choice;
}

void Table::add_reaction_or_hit(Choice& choice) const {
  const Attack& attack = position_.attack();
  choice.player = attack.castle;
  for (std::size_t seats = 0; seats < all_colours.size();
       ++seats, choice.player = position_.order().after(choice.player)) {
    const bool must_react = choice.player == attack.castle && position_.bars_hit(attack);
    if (!asked_.contains(choice.player)) {
      add_legal_reactions(position_, choice.player, choice.options);
    } else if (must_react) {
      for (const Arm arm : position_.defences(attack) & position_.hands().possible(choice.player))
        choice.options.push_back({choice.player, Action::Defend, card_of(arm)});
    }
    if (choice.options.empty()) continue;
    if (!must_react) choice.options.push_back({choice.player, Action::Pass});
    return;
  }
  choice.player = attack.attacker;
  add_legal_hits(position_, choice.options);
  for (Move& hit : choice.options) {
    if (hit.slot) hit.card.reset();
  }
}

Move Table::make(const Move& option) {
  Move move = option;
  if (move.action == Action::Attack) asked_ = {};
  if (move.action == Action::Pass || move.action == Action::Truce) asked_.insert(move.player);
  if (move.action == Action::Pass) return move;
  if (move.slot) move.card = Card{*move.castle, position_.castle(*move.castle).kind_in(*move.slot).value()};
  if (move.action == Action::Salam) face_down_[move.player].add(arm_of(*move.card));
  position_.play(move);
  if (record_ != nullptr) record_->push_back(move);
  return move;
}

int View::unseen(Arm arm) const {
  int count = 0;
  for (const Colour other : seated() - ColourSet{player_})
    count += table_.position_.hands()[other].traced[arm] + table_.face_down_[other][arm];
  return count;
}

int View::seats_before(Colour player) const {
  const Seating& seating = table_.position_.seating();
  return static_cast<int>(std::ranges::find(seating, player) - seating.begin());
}

Remains View::remains(Colour castle) const {
  const Castle& cards = table_.position_.castle(castle);
  Remains standing = cards.whole();
  if (cards.cards_lost() == 0) return standing;
  for (const Kind kind : every_castle_kind)
    standing[kind] = static_cast<std::uint8_t>(standing[kind] - cards.named_lost(kind));
  return standing;
}

ByColour<std::int64_t> View::house_points_from(const Move& option) const {
  const HouseRules& house_rules = rules().house_rules;
  const Position& now = table_.position_;
  MoveCounts counts = now.counts();
  ByColour<std::int64_t> gains;
  const auto add = [&](CountedMove move, int likelihood) {
    for (const Colour player : seated()) gains[player] -= std::int64_t{likelihood} * counts.points(house_rules, player);
    counts.add(house_rules, move);
    for (const Colour player : seated()) gains[player] += std::int64_t{likelihood} * counts.points(house_rules, player);
  };
  const Action action = option.action;
  std::optional<Colour> on = is_reaction(action) ? attack().castle : option.castle;
  if (is_answer(action)) on = now.offer()->player;
  add({action, player_, on}, 100);
  if (action == Action::Attack) add({Action::Hit, player_, on}, 50);
  if (action == Action::Truce) add({Action::Accept, attack().attacker, player_}, 100);
  if (action == Action::Pass || action == Action::Refuse) add({Action::Hit, attack().attacker, attack().castle}, 100);
  return gains;
}

std::vector<Move> View::moves() const {
  std::vector<Move> seen = *table_.record_;
  for (Move& move : seen) {
    if (move.action == Action::Salam && move.player != player_) move.card.reset();
  }
  return seen;
}

View::Knowledge View::knowledge() const {
  const Position& start = table_.start_;
  Hands hands(rules().set_up, seated());
  for (const Arm arm : listed(start.hands()[player_].traced)) hands.deal(player_, arm);
  ByColour<Castle> castles = unknown_castles(rules().set_up);
  castles[player_] = start.castle(player_);

  // Who else was asked would show who holds a card to react with.
  Knowledge known{start.with_cards(hands, castles), {}, {}};
  for (const Move& move : moves()) {
    if (move.action == Action::Attack) known.asked = {};
    if (move.action == Action::Truce) known.asked.insert(move.player);
    known.hindsight.note(known.position.play(move));
  }
  // Those who come before this player have had their chance.
  const Attack& attack = known.position.attack();
  if (known.position.phase() == Phase::Attack) {
    for (Colour seat = attack.castle; seat != player_; seat = start.order().after(seat)) known.asked.insert(seat);
  }
  return known;
}

}  // namespace qalaa
