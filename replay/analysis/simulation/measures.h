// What is measured of each game, simulated or recorded.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "replay/analysis/simulation/estimate.h"
#include "replay/analysis/simulation/match.h"

namespace qalaa {

enum class Measure : std::uint8_t {
  WinsSeat1,
  WinsSeat2,
  WinsSeat3,
  WinsSeat4,
  WinsEntrant1,  // By place in the lineup. A Balance pools those that are the same bot.
  WinsEntrant2,
  WinsEntrant3,
  WinsEntrant4,
  WinsTeam1,
  WinsTeam2,
  SharedWins,
  ScoreSpread,
  SalamShare,
  AttacksDefended,
  AttacksBoughtOff,
  AttacksHit,
  SameWinner,  // When the same hands are played again.
  GiftShare,
  TrucesRefused,
  StoppedByOthers,
  WinsWithoutBase,
};
inline constexpr std::size_t measure_count = static_cast<std::size_t>(Measure::WinsWithoutBase) + 1;

// The measure that many places after `first`.
constexpr Measure nth(Measure first, std::size_t places) {
  return static_cast<Measure>(static_cast<std::size_t>(first) + places);
}

std::string_view code_of(Measure measure);

template <class T>
struct ByMeasure {
  std::array<T, measure_count> values{};

  T& operator[](Measure measure) { return values[static_cast<std::size_t>(measure)]; }
  const T& operator[](Measure measure) const { return values[static_cast<std::size_t>(measure)]; }
};
using Observations = ByMeasure<Observation>;

// Of a legal game, whose moves have their answers and castles spelt out. What the record leaves unknown is not
// observed.
Observations observe(const Position& end, std::span<const Move> moves, const Scores& scores);
// The same for a legal game as it was recorded. A claimed score stands in for an unknown one.
Observations observe(const Game& game);
// `match` is game `number`; some games are played a second time here, in `scratch`.
Result<Observations> observe(const Match& match, const Lineup& lineup, std::uint64_t number, Match& scratch);

}  // namespace qalaa
