// The game again, as plainly as it can be written: every card in a list, and nothing hidden.
// It shares no code with the engine, which the tests hold to it.
#pragma once

#include <algorithm>
#include <vector>

#include "replay/core/game.h"

namespace qalaa::test {

class Model {
 public:
  explicit Model(const Game& deal) : rules_(deal.rules), seating_(deal.players()) {
    for (const Seat& seat : deal.seats) {
      for (const std::optional<Card>& card : seat.hand) hands[seat.colour].push_back(card.value());
      castles[seat.colour] = seat.castle;
    }
    // Whatever of the two of each card was neither dealt nor built is out of play. An edition may add a third.
    for (const Colour colour : all_colours) {
      for (const Kind kind : all_kinds) {
        const Card card{colour, kind};
        const std::ptrdiff_t owned = kind == Kind::Base ? 1 : std::max(2, rules_.set_up.copies(kind));
        while (copies_anywhere(card) < owned) (seating_.contains(colour) ? aside : box).push_back(card);
      }
    }
  }

  std::vector<Move> legal_moves() const {
    std::vector<Move> moves;
    if (offer_ && rules_.has(Option::TruceCannotBeRefused)) return {{attack_->player, Action::Accept}};
    if (offer_) return {{attack_->player, Action::Accept}, {attack_->player, Action::Refuse}};
    for (const Colour player : all_colours) {
      for (const Card card : hands[player]) attack_ ? add_reaction(player, card, moves) : add_turn(player, card, moves);
    }
    if (attack_) add_hits(moves);
    std::vector<Move> distinct;
    std::ranges::copy_if(moves, std::back_inserter(distinct),
                         [&distinct](const Move& move) { return std::ranges::count(distinct, move) == 0; });
    return distinct;
  }

  void play(const Move& move) {
    if (move.action == Action::Truce) {
      offer_ = move;
    } else if (is_answer(move.action)) {
      const Move offer = std::exchange(offer_, std::nullopt).value();
      if (move.action == Action::Accept) react(offer, beside[offer.card->colour]);
      if (move.action == Action::Refuse && rules_.has(Option::RefusedTruceIsLost)) react(offer, arena);
      only_the_hit_ = move.action == Action::Refuse && rules_.has(Option::RefusalIsFinal);
    } else if (move.action == Action::Defend) {
      react(move, arena);
    } else if (move.action == Action::Hit) {
      if (move.slot)
        arena.push_back(
            std::exchange(castles[*move.castle][static_cast<std::size_t>(number_of(*move.slot) - 1)], std::nullopt)
                .value());
      if (!move.slot) shift(*move.card, beside[*move.castle], arena);
    } else {
      shift(*move.card, hands[move.player],
            move.action == Action::Develop || move.action == Action::Gift ? beside[*move.castle] : arena);
    }
    if (move.action == Action::Hit) earned_[move.player] += rules_.points.hit;
    if (move.action == Action::Gift) earned_[move.player] += rules_.points.gift;
    if (move.action == Action::Attack) attack_ = move;
    if (move.action == Action::Attack || move.action == Action::Truce || move.action == Action::Refuse) return;
    attack_.reset();
    only_the_hit_ = false;
    pass_the_turn();
  }

  int score(Colour colour) const {
    if (rules_.has(Option::BaseDecides) && !has_base(colour)) return 0;
    int score = earned_[colour] +
                (static_cast<int>(beside[colour].size()) * rules_.points.development.value_or(rules_.points.naqsh));
    for (const std::optional<Card>& card : castles[colour]) {
      if (card && card->kind == Kind::Base) score += rules_.points.base;
      if (card && card->kind == Kind::NaqshFoot) score += rules_.points.naqsh;
      if (card && card->kind == Kind::SafwFoot) score += rules_.points.safw;
      if (card && card->kind == Kind::KasrFoot) score += rules_.points.kasr;
    }
    return score;
  }

  // Of those still in the running, each test in turn keeps the best.
  ColourSet winners() const {
    std::vector<std::vector<Colour>> sides;
    for (const Colour player : seating_) sides.push_back({player});
    if (rules_.has(Option::Teams)) sides = {{seating_[0], seating_[2]}, {seating_[1], seating_[3]}};
    const auto keep_best = [&sides](const auto& count) {
      const auto sum = [&count](const std::vector<Colour>& side) {
        return count(side.front()) + (side.size() > 1 ? count(side.back()) : 0);
      };
      const auto best = sum(*std::ranges::max_element(sides, {}, sum));
      std::erase_if(sides, [&](const std::vector<Colour>& side) { return sum(side) < best; });
    };
    keep_best([this](Colour player) { return score(player); });
    if (rules_.has(Option::TieToBase)) keep_best([this](Colour player) { return has_base(player) ? 1 : 0; });
    if (rules_.has(Option::TieToMostCards)) {
      keep_best([this](Colour player) {
        return std::ssize(beside[player]) + std::ssize(castles[player]) -
               std::ranges::count(castles[player], std::optional<Card>());
      });
    }
    if (rules_.has(Option::TieToFirstSeat)) sides.resize(1);
    ColourSet players;
    for (const std::vector<Colour>& side : sides) players = players | ColourSet{side.front(), side.back()};
    return players;
  }

  std::ptrdiff_t copies_anywhere(Card card) const {
    std::ptrdiff_t copies =
        std::ranges::count(arena, card) + std::ranges::count(aside, card) + std::ranges::count(box, card);
    for (const Colour colour : all_colours)
      copies += std::ranges::count(hands[colour], card) + std::ranges::count(beside[colour], card) +
                std::ranges::count(castles[colour], std::optional(card));
    return copies;
  }

  ByColour<std::vector<Card>> hands;
  ByColour<std::vector<std::optional<Card>>> castles;
  ByColour<std::vector<Card>> beside;
  std::vector<Card> arena;
  std::vector<Card> aside;
  std::vector<Card> box;

 private:
  bool has_base(Colour colour) const {
    return std::ranges::count(castles[colour], std::optional(Card{colour, Kind::Base})) > 0;
  }

  static void shift(Card card, std::vector<Card>& from, std::vector<Card>& to) {
    from.erase(std::ranges::find(from, card));
    to.push_back(card);
  }

  void react(const Move& move, std::vector<Card>& to) {
    shift(*move.card, hands[move.player], to);
    if (rules_.has(Option::ReactionCostsTurn)) ++lost_turns_[move.player];
  }

  void pass_the_turn() {
    if (std::ranges::all_of(hands.values, [](const std::vector<Card>& hand) { return hand.empty(); })) return;
    for (;;) {
      const Colour next = seating_[turn_ = (turn_ + 1) % seating_.size()];
      if (!hands[next].empty() && lost_turns_[next] == 0) return;
      lost_turns_[next] = std::max(0, lost_turns_[next] - 1);
    }
  }

  void add_turn(Colour player, Card card, std::vector<Move>& moves) const {
    if (player != seating_[turn_]) return;
    moves.push_back({player, Action::Salam, card});
    if (card.kind == Kind::NaqshArm && (card.colour == player || !rules_.has(Option::NoGifts)))
      moves.push_back({player, card.colour == player ? Action::Develop : Action::Gift, card, card.colour});
    if (card.kind == Kind::SafwArm && (card.colour != player || rules_.has(Option::SelfAttack)))
      moves.push_back({player, Action::Attack, card, card.colour});
  }

  void add_reaction(Colour player, Card card, std::vector<Move>& moves) const {
    if (only_the_hit_) return;
    if (player == attack_->player || (rules_.has(Option::ProtectOwnCastleOnly) && player != attack_->castle)) return;
    if (card == Card{*attack_->castle, Kind::KasrArm}) moves.push_back({player, Action::Defend, card});
    if (card == Card{rules_.has(Option::TruceToAttackedCastle) ? *attack_->castle : attack_->player, Kind::NaqshArm})
      moves.push_back({player, Action::Truce, card});
  }

  void add_hits(std::vector<Move>& moves) const {
    const Colour victim = *attack_->castle;
    if (rules_.has(Option::MustDefend) && !only_the_hit_ && victim != attack_->player &&
        std::ranges::count(hands[victim], Card{victim, Kind::KasrArm}) > 0)
      return;
    for (std::size_t place = 0; place < castles[victim].size(); ++place) {
      if (castles[victim][place])
        moves.push_back({attack_->player, Action::Hit, castles[victim][place], victim, every_slot[place]});
    }
    if (rules_.has(Option::DevelopmentsCanBeHit) && !beside[victim].empty())
      moves.push_back({attack_->player, Action::Hit, beside[victim].front(), victim});
  }

  Rules rules_;
  Players seating_;
  std::size_t turn_ = 0;
  ByColour<int> lost_turns_;
  ByColour<int> earned_;
  bool only_the_hit_ = false;
  std::optional<Move> attack_;
  std::optional<Move> offer_;
};

}  // namespace qalaa::test
