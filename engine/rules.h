// What a game is played by. settings.h gives each part its name, range and clause.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/enum_set.h"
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
  // The rest belong to editions.
  BaseDecides,
  Teams,
  TieToBase,
  TieToMostCards,
  TieToFirstSeat,
  TruceCannotBeRefused,
  RefusalIsFinal,
  NoGifts,
};
// The options that settle a dispute over the standard game. all_settings() has these and the editions'.
inline constexpr auto all_options = enumerators_to<Option::MustDefend>;
constexpr bool belongs_to_editions(Option option) { return option > all_options.back(); }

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
  // Use has() and set(), which know where each option is kept: this byte has room for all_options alone.
  EnumSet<Option, std::uint8_t> options{};
  Points points{};
  SetUp set_up{};
  EnumSet<Option> edition_options{};

  constexpr bool has(Option option) const {
    return belongs_to_editions(option) ? edition_options.contains(option) : options.contains(option);
  }
  constexpr Rules& set(Option option, bool on = true) {
    if (belongs_to_editions(option)) {
      edition_options.set(option, on);
    } else {
      options.set(option, on);
    }
    return *this;
  }
  constexpr bool operator==(const Rules&) const = default;
};

constexpr bool has_tie_breaks(const Rules& rules) {
  return rules.has(Option::TieToBase) || rules.has(Option::TieToMostCards) || rules.has(Option::TieToFirstSeat);
}

enum class Unplayable : std::uint8_t { EmptyHands, CastleTooLarge, CastleTooSmall, TeamsNeedFour };

// For rules whose every setting is in its range. The rest of the engine needs playable rules.
constexpr std::optional<Unplayable> why_unplayable(const Rules& rules) {
  const SetUp& set_up = rules.set_up;
  if (set_up.hand_size() == 0) return Unplayable::EmptyHands;
  if (set_up.castle_size() > largest_castle) return Unplayable::CastleTooLarge;
  // Every attack must find a card to hit.
  if (set_up.castle_size() < set_up.safw_arms) return Unplayable::CastleTooSmall;
  if (rules.has(Option::Teams) && set_up.players != 4) return Unplayable::TeamsNeedFour;
  return std::nullopt;
}

}  // namespace qalaa
