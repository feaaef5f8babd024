#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "replay/analysis/simulation/measures.h"
#include "replay/core/rule_difference.h"
#include "replay/core/settings.h"

namespace qalaa {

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
