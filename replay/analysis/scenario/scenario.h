// A scenario is a game that says what the rules should make of it.
#pragma once

#include <set>
#include <variant>
#include <vector>

#include "replay/analysis/scenario/expectation.h"

namespace qalaa {

struct OtherVerdict {
  Verdict expected{};
  Verdict got{};
};

struct OtherFindings {
  std::set<FaultAt> expected;
  std::set<FaultAt> got;
};

struct OtherScore {
  Colour player{};
  int expected = 0;
  PossibleScores got{};
};

struct OtherWinners {
  ColourSet expected;
  ColourSet got;  // Nobody, if the log does not settle it.
};

using Mismatch = std::variant<OtherVerdict, OtherFindings, OtherScore, OtherWinners>;

// None, if the scenario holds.
std::vector<Mismatch> mismatches_of(const Expectation& expected, const Judgement& judgement);

// Which findings the rules of some scenarios allow, and which of those the scenarios show.
struct Coverage {
  Faults possible{};
  Faults shown{};

  void add(const Rules& rules, const Judgement& judgement);
  void add(const Coverage& more) { *this = {possible | more.possible, shown | more.shown}; }
  Faults missing() const { return possible - shown; }
};

}  // namespace qalaa
