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
    std::erase_if(moves, [this](const Move& move) { return move.action != Action::Salam && is_barred(move); });
    if (!attack_ && std::ranges::any_of(moves, [](const Move& move) { return move.action != Action::Salam; }))
      std::erase_if(moves, [this](const Move& move) { return is_barred(move); });
    if (attack_ && has_nothing_to_take(*attack_->castle)) {
      Model next = *this;
      next.end_turn();
      std::ranges::copy(next.legal_moves(), std::back_inserter(moves));
    }
    std::vector<Move> distinct;
    std::ranges::copy_if(moves, std::back_inserter(distinct),
                         [&distinct](const Move& move) { return std::ranges::count(distinct, move) == 0; });
    return distinct;
  }

  void play(const Move& move) {
    if (attack_ && takes_turn(move.action)) end_turn();
    history_.push_back(aimed(move));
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
      const bool is_spared =
          rules_.has(Option::BaseFallsLast) && move.card->kind == Kind::Base && standing(*move.castle) > 1;
      if (move.slot && !is_spared)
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
    end_turn();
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
    for (const HouseRule& rule : rules_.house_rules.all()) {
      if (rule.form == HouseRule::Form::AddPer) score += rule.points * count(rule.tests[0], {colour});
      if (rule.form == HouseRule::Form::AddIf && all_hold(rule, {colour})) score += rule.points;
    }
    return std::max(0, score);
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
  // With `castle` as whom the move is on.
  Move aimed(Move move) const {
    if (is_reaction(move.action)) move.castle = attack_->castle;
    if (is_answer(move.action)) move.castle = offer_->player;
    return move;
  }

  // `subject` has `me` as its player, and the target as its castle.
  bool fits(const MovePattern& pattern, const Move& move, const Move& subject) const {
    const auto is = [&](std::optional<Who> who, std::optional<Colour> player) {
      if (!who || !player) return !who;
      if (who == Who::Partner)
        return std::abs(std::ranges::find(seating_, *player) - std::ranges::find(seating_, subject.player)) == 2;
      return who == Who::Target ? player == subject.castle : (player == subject.player) == (who == Who::Me);
    };
    return (pattern.action ? move.action == pattern.action : takes_turn(move.action)) && is(pattern.by, move.player) &&
           is(pattern.on, move.castle);
  }

  int count(const CountTest& test, const Move& subject) const {
    int moves = 0;
    for (const auto& move : history_) {
      moves += fits(test.counted, move, subject) ? 1 : 0;
      if (test.since && fits(*test.since, move, subject)) moves = 0;
    }
    return moves;
  }

  bool all_hold(const HouseRule& rule, const Move& subject) const {
    return std::ranges::all_of(rule.tests, [&](const CountTest& test) {
      const int over = count(test, subject) - test.number;
      return std::array{over < 0, over <= 0, over == 0, over >= 0, over > 0}[static_cast<std::size_t>(test.relation)];
    });
  }

  bool is_barred(const Move& move) const {
    return std::ranges::any_of(rules_.house_rules.all(), [&, made = aimed(move)](const HouseRule& rule) {
      return rule.form == HouseRule::Form::Bar && fits(rule.barred, made, made) && all_hold(rule, made);
    });
  }

  std::ptrdiff_t standing(Colour castle) const {
    return std::ranges::count_if(castles[castle], &std::optional<Card>::has_value);
  }

  bool has_nothing_to_take(Colour castle) const {
    return standing(castle) == 0 && (beside[castle].empty() || !rules_.has(Option::DevelopmentsCanBeHit));
  }

  bool stops_attack(Card card) const {
    return card.kind == Kind::KasrArm && (card.colour == attack_->card->colour || rules_.has(Option::AnyColourDefends));
  }

  void end_turn() {
    attack_.reset();
    only_the_hit_ = false;
    pass_the_turn();
  }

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
    for (const Colour castle : seating_) {
      if (card.kind == Kind::SafwArm && (castle == card.colour || rules_.has(Option::AnyColourAttacks)) &&
          (castle != player || rules_.has(Option::SelfAttack)))
        moves.push_back({player, Action::Attack, card, castle});
    }
  }

  void add_reaction(Colour player, Card card, std::vector<Move>& moves) const {
    if (only_the_hit_) return;
    if (player == attack_->player || (rules_.has(Option::ProtectOwnCastleOnly) && player != attack_->castle)) return;
    if (stops_attack(card)) moves.push_back({player, Action::Defend, card});
    if (card == Card{rules_.has(Option::TruceToAttackedCastle) ? *attack_->castle : attack_->player, Kind::NaqshArm})
      moves.push_back({player, Action::Truce, card});
  }

  void add_hits(std::vector<Move>& moves) const {
    const Colour victim = *attack_->castle;
    if (rules_.has(Option::MustDefend) && !only_the_hit_ && victim != attack_->player &&
        !is_barred({victim, Action::Defend}) &&
        std::ranges::any_of(hands[victim], [this](Card card) { return stops_attack(card); }))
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
  std::vector<Move> history_;
};

}  // namespace qalaa::test
