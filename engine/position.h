// The rules of play, as docs/rules.md numbers them. Verifier, bots and solver all ask this one class.
#pragma once

#include <cstdint>
#include <optional>
#include <type_traits>

#include "engine/castle.h"
#include "engine/faults.h"
#include "engine/hands.h"
#include "engine/rules.h"
#include "engine/turn_order.h"
#include "engine/types.h"

namespace qalaa {

enum class Phase : std::uint8_t {
  Turn,    // Somebody is due to play a card.
  Attack,  // An attack is open: a defence, a truce or the hit comes next.
  Truce,   // An offer waits for its answer.
  Over,
};

struct Attack {
  Colour attacker{};
  Colour castle{};
  Colour card_colour{};  // The castle's, unless the attack was faulty.

  constexpr bool operator==(const Attack&) const = default;
};

// What has become of the attack of the latest turn.
enum class AttackState : std::uint8_t { None, Open, Defended, BoughtOff, Hit };

struct Offer {
  Colour player{};
  std::optional<Arm> arm{};        // Missing when the card offered counts as unseen.
  std::optional<Colour> castle{};  // Where the card goes if it is accepted.

  constexpr bool operator==(const Offer&) const = default;
};

// What a move turned out to be.
struct Outcome {
  // The move with its obvious card and castle filled in, and without the fields that mean nothing.
  Move move{};
  // HitMissing here is about the attack that this turn left without its hit.
  Faults faults{};
  // The answer, Accept or Refuse, that this move implied for a waiting truce.
  std::optional<Action> implied_answer{};
  // For a hit: the attack that it was for, and whether it came after the next player's turn.
  std::optional<Attack> hit_for{};
  bool late = false;
};

// A game at one moment, as far as the record proves it: with every card known, none, or anything between.
class Position {
 public:
  // The opening position. By default no hand and no layout is known.
  explicit Position(const Rules& rules, const Seating& seating = all_colours, const Hands& hands = {},
                    const ByColour<Castle>& castles = {})
      : rules_(rules), hands_(hands), castles_(castles), order_(seating), seating_(seating) {}

  // Makes the move as the table did, legal or not, and says what was wrong with it.
  // The move must not lack a target.
  Outcome play(const Move& move);
  // The faults that the move would have.
  Faults check(const Move& move) const { return Position(*this).play(move).faults; }
  // The answer that a next move of this kind would imply for a waiting truce.
  std::optional<Action> answer_implied_by(const Move& move) const;
  // Settles a waiting truce whose answer was not recorded.
  void answer_truce(Action answer);
  // Ends the record: a waiting truce is accepted. Returns HitMissing if the last attack still needs its hit.
  Faults close();

  const Rules& rules() const { return rules_; }
  const Seating& seating() const { return seating_; }
  const Hands& hands() const { return hands_; }
  const Castle& castle(Colour colour) const { return castles_[colour]; }
  const ByColour<Castle>& castles() const { return castles_; }
  const TurnOrder& order() const { return order_; }
  // Who may take the next turn: one player, unless an earlier slip left the order in doubt.
  ColourSet due() const { return order_.due(hands_.holders()); }
  Phase phase() const {
    if (offer_) return Phase::Truce;
    if (attack_state_ == AttackState::Open) return Phase::Attack;
    return hands_.holders().empty() ? Phase::Over : Phase::Turn;
  }
  AttackState attack_state() const { return attack_state_; }
  // The attack of the latest turn. It means nothing while attack_state() is None.
  const Attack& attack() const { return attack_; }
  const std::optional<Offer>& offer() const { return offer_; }

  // The castle that receives a truce against the latest attack (6.3).
  Colour truce_castle() const { return rules_.has(Option::TruceToAttackedCastle) ? attack_.castle : attack_.attacker; }
  // What is wrong with this player reacting now, whatever the card.
  Faults reaction_faults(Colour player) const;
  bool may_attack(Colour player, Colour castle) const { return castle != player || rules_.has(Option::SelfAttack); }
  // Whether holding the matching Kasr arm obliges the attacked player to stop this attack.
  bool obliges_defence(const Attack& attack) const {
    return rules_.has(Option::MustDefend) && attack.attacker != attack.castle && attack.card_colour == attack.castle;
  }
  // True when the attacked player is obliged to stop this attack in every deal that fits so far.
  bool bars_hit(const Attack& attack) const;

  // The same moment with more known about the cards, for those who sample or search the hidden ones.
  Position with_cards(const Hands& hands, const ByColour<Castle>& castles) const;

  bool operator==(const Position&) const = default;

 private:
  void take_turn(Outcome& outcome);
  void aim_turn(Outcome& outcome);
  void defend(Outcome& outcome);
  void offer_truce(Outcome& outcome);
  void answer(Outcome& outcome);
  void hit(Outcome& outcome);
  void pass(Outcome& outcome);

  bool is_late_hit(const Move& move) const;
  bool destroy(const Move& hit);
  std::optional<Arm> arm_in_hand(Outcome& outcome) const;
  void spend(Colour player, std::optional<Arm> arm);
  void charge_reaction(Colour player);

  Rules rules_;
  Hands hands_;
  ByColour<Castle> castles_;
  TurnOrder order_;
  Seating seating_;
  Attack attack_{};
  AttackState attack_state_ = AttackState::None;
  std::optional<Attack> overdue_{};  // The attack of the turn before, if it was left without its hit.
  std::optional<Offer> offer_{};
};

static_assert(std::is_trivially_copyable_v<Position> && sizeof(Position) <= 256);

// The card that stops this attack (4.2).
constexpr Card defence_against(const Attack& attack) { return {attack.card_colour, Kind::KasrArm}; }

}  // namespace qalaa
