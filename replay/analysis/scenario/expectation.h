// What a scenario expects of its own game: the items of its tag `expect`.
#pragma once

#include <compare>
#include <cstddef>
#include <optional>
#include <set>
#include <vector>

#include "replay/core/game.h"
#include "replay/core/problem.h"
#include "replay/verifier/judgement.h"

namespace qalaa {

struct FaultAt {
  std::size_t move = 0;
  Fault fault{};

  auto operator<=>(const FaultAt&) const = default;
};

struct Expectation {
  std::optional<Verdict> verdict{};
  std::set<FaultAt> findings{};
  std::vector<Claim> scores{};
  ColourSet winners{};
};

bool is_scenario(const Game& game);
// The game must be a scenario. Its items may be in either language.
Result<Expectation> expectation_of(const Game& game);

}  // namespace qalaa
