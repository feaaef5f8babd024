#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/enum_set.h"

namespace qalaa {

// Every way in which a record can break the rules. Findings on one move are reported in this order.
enum class Fault : std::uint8_t {
  BadDeal,
  BadCastle,
  HandEmpty,
  OutOfTurn,
  PassWithCards,
  WrongCard,
  WrongColour,
  CardNotHeld,
  SelfAttack,
  NothingToStop,
  OwnAttack,
  NotYourCastle,
  NoTruceOffered,
  WrongPlayer,
  HitMissing,
  HitAfterDefence,
  HitAfterTruce,
  HitWithoutAttack,
  WrongCastle,
  CardNotInCastle,
  UndefendedHit,
  WrongScore,
};
using Faults = EnumSet<Fault>;

inline constexpr auto all_faults = [] {
  std::array<Fault, static_cast<std::size_t>(Fault::WrongScore) + 1> faults{};
  for (std::size_t index = 0; index < faults.size(); ++index) faults[index] = static_cast<Fault>(index);
  return faults;
}();

}  // namespace qalaa
