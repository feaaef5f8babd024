// What is measured of each game, simulated or recorded, and the figures that those measures add up to.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "replay/analysis/simulation/estimate.h"
#include "replay/analysis/simulation/match.h"
#include "replay/core/rule_difference.h"
#include "replay/core/settings.h"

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

// One figure of the results, under one set of rules or two.
struct Figure {
  Measure measure{};
  std::string code{};  // Such as "shared_wins", or "wins_greedy".
  std::string bot{};   // Whose wins it is, if it is by bot.
  std::optional<Estimate> before{};
  std::optional<Estimate> after{};
  std::optional<Estimate> difference{};
  bool is_real = false;  // The difference is too large for luck, even among all the figures compared.

  bool is_share() const { return measure != Measure::ScoreSpread; }
};

// How often a changed rule came into play: on how many deals a game of either side would have been illegal,
// or would have ended otherwise, with that one rule as the other side has it.
struct RuleUse {
  RuleDifference change;
  std::uint64_t deals = 0;
  std::uint64_t of = 0;

  double share() const { return static_cast<double>(deals) / static_cast<double>(of); }
  bool is_rare() const { return 20 * deals < of; }
};

struct Contrast {
  std::vector<Figure> figures;
  std::vector<RuleUse> uses;
};

// The sums behind one comparison. Its size does not depend on the number of games.
class Balance {
 public:
  // With no `after`, the figures are of one set of rules alone.
  Balance(const Lineup& lineup, const Rules& before, const std::optional<Rules>& after);

  void add(const Observations& before, const Observations& after = {});
  void count_uses(const Match& before, const Match& after);
  void add(const Balance& more);
  // A comparison among several has to clear a higher bar.
  Contrast comparison(std::vector<Figure> figures, std::size_t comparisons) const;

 private:
  struct Sums {
    Ratio before;
    Ratio after;
    Products paired;
  };

  Observations pooled(Observations seen) const;

  ByColour<Colour> pool_of_;  // For each place in the lineup, the first that has the same bot.
  ByMeasure<Sums> sums_;
  std::vector<RuleUse> uses_;
};

// The figures, as yet without values, that mean something for a table of that many. Wins by bot are among
// them only if the bots differ.
std::vector<Figure> figures_for(const Lineup& lineup, int players, bool teams);

}  // namespace qalaa
