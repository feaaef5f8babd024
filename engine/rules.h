// What a game is played by. settings.h gives each part its name, range and clause.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "engine/enum_set.h"
#include "engine/house_rules.h"
#include "engine/types.h"

namespace qalaa {

// A rule that is on or off. Each is off in the standard game.
enum class Option : std::uint8_t {
  TruceToAttackedCastle,
  RefusedTruceIsLost,
  DevelopmentsCanBeHit,
  SelfAttack,
  ReactionCostsTurn,
  ProtectOwnCastleOnly,
  MustDefend,
  BaseDecides,
  Teams,
  TieToBase,
  TieToMostCards,
  TieToFirstSeat,
  TruceCannotBeRefused,
  RefusalIsFinal,
  NoGifts,
  AnyColourAttacks,
  AnyColourDefends,
  BaseFallsLast,
};
// The options that settle a dispute over the standard game. The others make a new edition.
inline constexpr EnumSet<Option> dispute_options{Option::TruceToAttackedCastle,
                                                 Option::RefusedTruceIsLost,
                                                 Option::DevelopmentsCanBeHit,
                                                 Option::SelfAttack,
                                                 Option::ReactionCostsTurn,
                                                 Option::ProtectOwnCastleOnly,
                                                 Option::MustDefend};

// What each card of a castle scores, and what a player earns (8.1).
struct Points {
  static constexpr int most = 1000;

  int base = 5;
  int naqsh = 2;
  int safw = 1;
  int kasr = 0;
  std::optional<int> development{};  // For a Naqsh arm beside a castle, if that is not `naqsh`.
  int hit = 0;
  int gift = 0;

  constexpr int of(Kind kind) const {
    switch (kind) {
      case Kind::Base: return base;
      case Kind::SafwFoot: return safw;
      case Kind::KasrFoot: return kasr;
      case Kind::NaqshArm: return development.value_or(naqsh);
      default: return naqsh;
    }
  }
  // By what things score: naming the points that a development has anyway changes nothing.
  constexpr bool operator==(const Points& other) const {
    return base == other.base && naqsh == other.naqsh && safw == other.safw && kasr == other.kasr &&
           of(Kind::NaqshArm) == other.of(Kind::NaqshArm) && hit == other.hit && gift == other.gift;
  }
};

// How many play, and how many cards of each kind a seated colour brings (1.1 to 1.4).
struct SetUp {
  int players = 4;
  int naqsh_arms = 2;
  int safw_arms = 2;
  int kasr_arms = 2;
  int naqsh_feet = 2;
  int safw_feet = 2;
  int kasr_feet = 0;

  // Those in play: in a castle, or among the arms dealt.
  constexpr int copies(Kind kind) const {
    switch (kind) {
      case Kind::NaqshFoot: return naqsh_feet;
      case Kind::SafwFoot: return safw_feet;
      case Kind::KasrFoot: return kasr_feet;
      case Kind::NaqshArm: return naqsh_arms;
      case Kind::SafwArm: return safw_arms;
      case Kind::KasrArm: return kasr_arms;
      case Kind::Base: break;
    }
    return 1;
  }
  constexpr int hand_size() const { return naqsh_arms + safw_arms + kasr_arms; }
  constexpr int castle_size() const { return 1 + naqsh_feet + safw_feet + kasr_feet; }
  // The set-up must be playable.
  constexpr std::span<const Slot> slots() const {
    return std::span(every_slot).first(static_cast<std::size_t>(castle_size()));
  }
  constexpr bool operator==(const SetUp&) const = default;
};

// A default-constructed value is the standard game.
struct Rules {
  EnumSet<Option> options{};
  Points points{};
  SetUp set_up{};
  HouseRules house_rules{};

  bool has(Option option) const { return options.contains(option); }
  Rules& set(Option option, bool on = true) {
    options.set(option, on);
    return *this;
  }
  bool operator==(const Rules&) const = default;
};

inline bool has_tie_breaks(const Rules& rules) {
  return rules.has(Option::TieToBase) || rules.has(Option::TieToMostCards) || rules.has(Option::TieToFirstSeat);
}

enum class Unplayable : std::uint8_t {
  EmptyHands,
  CastleTooLarge,
  CastleTooSmall,
  TeamsNeedFour,
  PartnerNeedsTeams,
  TooManyHouseRules
};

// For rules whose every setting is in its range. The rest of the engine needs playable rules.
std::optional<Unplayable> why_unplayable(const Rules& rules);

}  // namespace qalaa
