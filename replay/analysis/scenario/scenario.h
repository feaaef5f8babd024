// A scenario is a game that says what the rules should make of it.
#pragma once

#include <compare>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "replay/core/game.h"
#include "replay/core/problem.h"
#include "replay/verifier/judgement.h"
#include "replay/views/game_texts.h"
#include "replay/views/json.h"

namespace qalaa {

struct FaultAt {
  std::size_t move = 0;
  Fault fault{};

  auto operator<=>(const FaultAt&) const = default;
};

// What a scenario expects of its own game: the items of its tag `expect`.
struct Expectation {
  std::optional<Verdict> verdict{};
  std::set<FaultAt> findings{};
  std::vector<Claim> scores{};
  ColourSet winners{};
};

bool is_scenario(const Game& game);
// The game must be a scenario. Its items may be in either language.
Result<Expectation> expectation_of(const Game& game);

// One thing that is not as a scenario expects.
struct Mismatch {
  std::vector<std::string> row;  // In words: what was compared, what was expected and what was got.
  Json json;
};

// None, if the scenario holds.
std::vector<Mismatch> mismatches_of(const Expectation& expected, const Judgement& judgement, const GameTexts& words);

// Which findings the rules of some scenarios allow, and which of those the scenarios show.
struct Coverage {
  Faults possible{};
  Faults shown{};

  void add(const Rules& rules, const Judgement& judgement);
  void add(const Coverage& more) { *this = {possible | more.possible, shown | more.shown}; }
  Faults missing() const { return possible - shown; }
};

}  // namespace qalaa
