// A what-if in sentences, as JSON and as decisions.
#pragma once

#include "replay/analysis/what_if/case.h"
#include "replay/analysis/what_if/what_if.h"

namespace qalaa {

// A move by its number in the log, and what to play instead in a score sheet's words; or nothing, to take it out.
struct AskedChange {
  std::size_t number = 0;
  std::optional<std::string> replacement{};
};

struct WhatIfReport {
  // At least one change.
  static Result<WhatIfReport> of(const Case& dispute, const std::vector<AskedChange>& asked);

  std::vector<std::string> assumptions() const;
  // Each player's score and the winners, as played and with the change.
  Rows scores() const;
  std::string conclusion() const;
  // With "cannot tell": each possible winner's share of the cases, and what a case is. Otherwise empty.
  std::string shares() const;
  // The decisions that give this outcome and no new finding, each up to its reason; or why there are none.
  Result<std::vector<std::string>> decisions(std::string_view game_reference) const;
  // Those as whole lines for a decisions file.
  Result<std::vector<std::string>> decision_lines() const;
  Json json() const;

  const Case& dispute;
  WhatIf facts;
};

}  // namespace qalaa
