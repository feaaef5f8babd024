// The rules of play, as docs/rules.md numbers them. Verifier, bots and solver all ask this one class.
#pragma once

#include <cassert>
#include <cstdint>
#include <optional>
#include <span>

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
  Colour card_colour{};      // The castle's, unless the attack was faulty or any colour attacks.
  bool must_hit = false;     // Under refusal_is_final: a truce has been refused, so nothing else may follow.
  bool card_unseen = false;  // Any colour attacks, and the record names none: `card_colour` is only a guess.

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

// Why a hit cannot take the card that it names.
enum class Miss : std::uint8_t {
  DevelopmentsAreSafe,
  NoSuchDevelopment,
  NotOfThisCastle,
  SlotAlreadyHit,
  SlotHoldsAnother,
  NoneStanding,
};

// The cards that lie beside a castle. In a legal game they are its developments. A faulty move adds a development with
// whatever card left the hand, or with none.
struct CardsBeside {
  ArmCounts seen{};
  std::uint8_t unseen = 0;

  constexpr bool operator==(const CardsBeside&) const = default;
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
  // The first house rule that bars the move.
  std::optional<std::uint8_t> barred_by{};
  // A hit under must_defend, or a barred Salam, is legal only if this is true. Later moves may refute it.
  std::optional<Lack> excuse{};
};

// A game at one moment, as far as the record proves it: with every card known, none, or anything between.
class Position {
 public:
  // The opening position, under playable rules. The first of `seating` are seated, as many as the rules have players.
  // Hands and castles must be of the same set-up; those not given are unknown.
  explicit Position(const Rules& rules, const Seating& seating = all_colours)
      : Position(rules, seating, Hands(rules.set_up, first_seats(seating, rules.set_up.players))) {}
  explicit Position(const Rules& rules, const Seating& seating, const Hands& hands)
      : Position(rules, seating, hands, unknown_castles(rules.set_up)) {}
  explicit Position(const Rules& rules, const Seating& seating, const Hands& hands, const ByColour<Castle>& castles)
      : rules_(rules),
        hands_(hands),
        castles_(castles),
        order_(seating),
        counts_(rules.house_rules, seating),
        seating_(seating),
        seated_(first_seats(seating, rules.set_up.players)) {
    assert(!why_unplayable(rules) && hands.deck() == ArmCounts::dealt_in(rules.set_up, seated_));
    assert(castles[seating.front()].whole() == Castle(rules.set_up).whole());
    if (rules.has(Option::BaseFallsLast)) let_bases_fall_last();
  }

  // Makes the move as the table did, legal or not, and says what was wrong with it.
  // The move must not lack a target, nor name a colour that is not seated.
  Outcome play(const Move& move);
  // The faults that the move would have.
  Faults check(const Move& move) const { return Position(*this).play(move).faults; }
  // The answer that a next move of this kind would imply for a waiting truce.
  std::optional<Action> answer_implied_by(const Move& move) const;
  // Settles a waiting truce whose answer was not recorded.
  void answer_truce(Action answer) { answer_truce(answer, attack_.attacker); }
  // Ends the record: a waiting truce is accepted. Returns HitMissing if the last attack still needs its hit.
  Faults close();

  const Rules& rules() const { return rules_; }
  const Seating& seating() const { return seating_; }
  // Those at the table, as a set and in playing order.
  ColourSet seated() const { return seated_; }
  std::span<const Colour> players() const {
    return std::span(seating_).first(static_cast<std::size_t>(rules_.set_up.players));
  }
  // The player, with their partner if there are teams.
  ColourSet side_of(Colour player) const;
  const Hands& hands() const { return hands_; }
  const Castle& castle(Colour colour) const { return castles_[colour]; }
  const ByColour<Castle>& castles() const { return castles_; }
  const CardsBeside& beside(Colour castle) const { return beside_[castle]; }
  // The points that a player has had for hits and gifts, and by house rules.
  int earned(Colour player) const { return earned_[player] + counts_.points(rules_.house_rules, player); }
  const MoveCounts& counts() const { return counts_; }
  const TurnOrder& order() const { return order_; }
  // Who may take the next turn: one player, unless an earlier slip left the order in doubt.
  ColourSet due() const { return order_.due(hands_.holders()); }
  Phase phase() const {
    if (offer_) return Phase::Truce;
    if (owes_hit()) return Phase::Attack;
    return hands_.holders().empty() ? Phase::Over : Phase::Turn;
  }
  // Where any colour attacks, an attack on a castle with nothing left to take is open, yet the next turn may follow.
  bool owes_hit() const {
    return attack_state_ == AttackState::Open && (!rules_.has(Option::AnyColourAttacks) || has_card_to_take());
  }
  AttackState attack_state() const { return attack_state_; }
  // The attack of the latest turn. It means nothing while attack_state() is None.
  const Attack& attack() const { return attack_; }
  std::optional<Colour> attacked() const {
    return attack_state_ == AttackState::None ? std::nullopt : std::optional(attack_.castle);
  }
  const std::optional<Offer>& offer() const { return offer_; }
  // Whether a truce waits that was offered with no attack open. It is nobody's to answer.
  bool has_stray_offer() const { return offer_ && attack_state_ != AttackState::Open; }

  // The castle that receives a truce against the latest attack (6.3).
  Colour truce_castle() const { return rules_.has(Option::TruceToAttackedCastle) ? attack_.castle : attack_.attacker; }
  // The card that a defence or a truce needs while the latest attack is open (4.2, 5.2).
  Card card_to_react(Action reaction) const;
  // What is wrong with this player reacting now, whatever the card.
  Faults reaction_faults(Colour player) const;
  // The Kasr arms that may be played against this attack.
  ArmSet defences(const Attack& attack) const;
  // The first house rule that bars such a move now. A barred Salam is still legal without any of arms_for_turn().
  std::optional<std::uint8_t> bar_on(CountedMove move) const { return counts_.bar_on(rules_.house_rules, move); }
  // Whether a player may do this now, given the turn and the card.
  bool may_attack(Colour player, Colour castle) const {
    return (castle != player || rules_.has(Option::SelfAttack)) && !bar_on({Action::Attack, player, castle});
  }
  bool may_develop(Colour player, Colour castle) const {
    return (castle == player || !rules_.has(Option::NoGifts)) &&
           !bar_on({castle == player ? Action::Develop : Action::Gift, player, castle});
  }
  // The arms with which a player could take a turn now, other than a Salam.
  ArmSet arms_for_turn(Colour player) const;
  bool may_refuse() const { return !rules_.has(Option::TruceCannotBeRefused); }
  bool may_hit_developments() const { return rules_.has(Option::DevelopmentsCanBeHit); }
  // Nothing, if the hit may take what it names from its castle, which must be given.
  std::optional<Miss> why_missed(const Move& hit) const;
  // Whether holding one of defences() obliges the attacked player to stop this attack now.
  bool obliges_defence(const Attack& attack) const { return rules_.has(Option::MustDefend) && is_defence_owed(attack); }
  // True when the attacked player is obliged to stop this attack in every deal that fits so far.
  bool bars_hit(const Attack& attack) const {
    return obliges_defence(attack) && hands_.refutes(hands_.lack(attack.castle, defences(attack)));
  }
  // Those but the attacker who held the card to stop an attack, when the hands were as `then`: in every deal that fits
  // so far, and in some.
  ColourSet sure_defenders(const Attack& attack, const Hands& then) const;
  ColourSet possible_defenders(const Attack& attack, const Hands& then) const;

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

  void salam(Outcome& outcome);
  void answer_truce(Action answer, Colour player);

  void let_bases_fall_last();
  bool has_card_to_take() const;
  bool is_defence_owed(const Attack& attack) const;
  void count(Outcome& outcome, std::optional<Colour> on);
  void require_any_colour(Outcome& outcome, Kind needed) const;
  bool is_late_hit(const Move& move) const;
  bool destroy(const Move& hit);
  std::optional<Arm> arm_in_hand(Outcome& outcome) const;
  void spend(Colour player, std::optional<Arm> arm);
  void lay_beside(Colour castle, Colour player, std::optional<Arm> arm);
  void take_from_beside(Colour castle, Colour card_colour);
  void charge_reaction(Colour player);

  Rules rules_;
  Hands hands_;
  ByColour<Castle> castles_;
  ByColour<CardsBeside> beside_{};
  ByColour<int> earned_{};
  TurnOrder order_;
  MoveCounts counts_;
  Seating seating_;
  ColourSet seated_;
  Attack attack_{};
  AttackState attack_state_ = AttackState::None;
  std::optional<Attack> overdue_{};  // The attack of the turn before, if it was left without its hit.
  std::optional<Offer> offer_{};
};

// Copying one allocates only under house rules.
static_assert(sizeof(Position) <= 448);

// The card that stops this attack (4.2).
constexpr Card defence_against(const Attack& attack) { return {attack.card_colour, Kind::KasrArm}; }

}  // namespace qalaa
