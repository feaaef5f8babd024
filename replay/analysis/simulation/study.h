// A simulation, repeated in several styles of play to see whether its conclusions depend on the bots.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "replay/analysis/simulation/simulation.h"

namespace qalaa {

// Every value of one setting, from `first` to `last`.
struct Sweep {
  Setting setting;
  int first = 0;
  int last = 0;

  // Reads "base_points=1..9". An option goes from 0 to 1.
  static Result<Sweep> from(std::string_view text);
  std::vector<Rules> variants_of(const Rules& rules) const;
  int value(std::size_t variant) const { return first + static_cast<int>(variant); }
};

// What one lineup gave.
struct Trial {
  Lineup lineup;
  std::vector<Contrast> comparisons;
};

struct Study {
  Simulation plan;
  std::optional<Sweep> sweep{};  // What made the plan's variants.
  std::vector<Trial> trials{};   // The plan's own lineup first.

  const std::vector<Contrast>& comparisons() const { return trials.front().comparisons; }
  // The figure of that code in each trial; null in one that has no change to show for it.
  std::vector<const Figure*> across_trials(std::size_t variant, std::string_view code) const;
  // Whether two trials come to different conclusions about that figure, by more than luck explains.
  bool depends_on_style(std::size_t variant, std::string_view code) const;
  // The same for any variant.
  bool depends_on_style(std::string_view code) const;
  // Each changed rule in that trial. A sweep's is counted at the value where it came into play most.
  std::vector<RuleUse> uses_in(const Trial& trial) const;
};

}  // namespace qalaa
