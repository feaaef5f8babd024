#include "engine/table.h"

namespace qalaa {

Choice Table::choice() const {
  const MoveList moves = legal_moves(position_);
  if (position_.phase() == Phase::Attack) return reaction_or_hit(moves);
  Choice choice{moves.empty() ? Colour{} : moves.front().player};
  for (const Move& move : moves) {
    if (move.player == choice.player) choice.options.push_back(move);
  }
  return choice;
}

Choice Table::reaction_or_hit(const MoveList& moves) const {
  const Attack& attack = position_.attack();
  const bool obliged = position_.bars_hit(attack);
  Colour player = attack.castle;
  do {
    Choice choice{player};
    const bool must_react = obliged && player == attack.castle;
    for (const Move& move : moves) {
      const bool may_ask = !asked_.contains(player) || (must_react && move.action == Action::Defend);
      if (move.player == player && is_reaction(move.action) && may_ask) choice.options.push_back(move);
    }
    if (!choice.options.empty()) {
      if (!must_react) choice.options.push_back({player, Action::Pass});
      return choice;
    }
    player = position_.order().after(player);
  } while (player != attack.castle);

  Choice hits{attack.attacker};
  for (Move move : moves) {
    if (move.slot) move.card.reset();
    if (move.action == Action::Hit) hits.options.push_back(move);
  }
  return hits;
}

Move Table::make(const Move& option) {
  Move move = option;
  if (move.action == Action::Attack) asked_ = {};
  if (move.action == Action::Pass || move.action == Action::Truce) asked_.insert(move.player);
  if (move.action == Action::Pass) return move;
  if (move.slot) move.card = Card{*move.castle, position_.castle(*move.castle).kind_in(*move.slot).value()};
  position_.play(move);
  if (record_ != nullptr) record_->push_back(move);
  return move;
}

View::Knowledge View::knowledge() const {
  const Position& start = table_.start_;
  Hands hands;
  for (const Arm arm : listed(start.hands()[player_].traced)) hands.deal(player_, arm);
  ByColour<Castle> castles;
  castles[player_] = start.castle(player_);

  // Who else was asked would show who holds a card to react with.
  Knowledge known{start.with_cards(hands, castles), {}, {}};
  for (Move move : *table_.record_) {
    if (move.action == Action::Salam && move.player != player_) move.card.reset();
    if (move.action == Action::Attack) known.asked = {};
    if (move.action == Action::Truce) known.asked.insert(move.player);
    if (const Outcome outcome = known.position.play(move); outcome.hit_for)
      known.hindsight.note_hit(known.position, *outcome.hit_for, known.position.hands());
  }
  // Those who come before this player have had their chance.
  const Attack& attack = known.position.attack();
  if (known.position.phase() == Phase::Attack) {
    for (Colour seat = attack.castle; seat != player_; seat = start.order().after(seat)) known.asked.insert(seat);
  }
  return known;
}

}  // namespace qalaa
