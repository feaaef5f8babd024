#pragma once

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
  TruceRefused,
  RefusalWasFinal,
  GiftBarred,
  HouseRule,
};
using Faults = EnumSet<Fault>;

inline constexpr auto every_fault = enumerators_to<Fault::HouseRule>;

}  // namespace qalaa
