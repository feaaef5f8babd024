#pragma once

#include <array>
#include <cstdint>

#include "engine/enum_set.h"
#include "engine/types.h"

namespace qalaa {

// Departures from the standard rules, in the order of their fields in the schema.
enum class Option : std::uint8_t {
  TruceToAttackedCastle,
  RefusedTruceIsLost,
  DevelopmentsCanBeHit,
  SelfAttack,
  ReactionCostsTurn,
  ProtectOwnCastleOnly,
  MustDefend,
};
inline constexpr std::array all_options{Option::TruceToAttackedCastle,
                                        Option::RefusedTruceIsLost,
                                        Option::DevelopmentsCanBeHit,
                                        Option::SelfAttack,
                                        Option::ReactionCostsTurn,
                                        Option::ProtectOwnCastleOnly,
                                        Option::MustDefend};

// What each card of a castle scores (8.1).
struct Points {
  static constexpr int most = 1000;

  int base = 5;
  int naqsh = 2;
  int safw = 1;

  constexpr int of(Kind kind) const {
    if (kind == Kind::Base) return base;
    return kind == Kind::SafwFoot ? safw : naqsh;
  }
  constexpr bool operator==(const Points&) const = default;
};

// A default-constructed value is the standard game.
struct Rules {
  EnumSet<Option, std::uint8_t> options{};
  Points points{};

  constexpr bool has(Option option) const { return options.contains(option); }
  constexpr bool operator==(const Rules&) const = default;
};

}  // namespace qalaa
