#pragma once

#include <string>
#include <vector>

#include "cli/render/junit.h"
#include "cli/render/style.h"
#include "replay/analysis/scenario/scenario.h"
#include "replay/core/log_entry.h"
#include "replay/views/json.h"
#include "replay/views/texts.h"

namespace qalaa {

// One scenario after its check. The entry must outlive this.
struct CheckedScenario {
  const LogEntry& entry;
  std::vector<Mismatch> mismatches{};
  std::vector<Problem> errors{};  // What kept it from being checked.

  bool passed() const { return mismatches.empty() && errors.empty(); }
};

std::string scenario_text(const CheckedScenario& scenario, const Texts& texts, const Style& style);
Json scenario_json(const CheckedScenario& scenario, const Texts& texts);
JunitCase scenario_case(const CheckedScenario& scenario, const Texts& texts);

std::string coverage_text(const Coverage& coverage, const Texts& texts);
Json coverage_json(const Coverage& coverage);

}  // namespace qalaa
