// What `explain` and `compare` print.
#pragma once

#include "cli/render/style.h"
#include "replay/analysis/what_if/comparison.h"
#include "replay/analysis/what_if/move_analysis.h"
#include "replay/analysis/what_if/what_if_report.h"

namespace qalaa {

// The position before the move at that place, which may be one past the last.
std::string move_report_text(const Case& dispute, std::size_t place, const Policy& policy, const Style& style);
Json move_report_json(const Case& dispute, std::size_t place, const Policy& policy);
std::string what_if_text(const WhatIfReport& report, const Style& style);
std::string comparison_text(const RecordComparison& comparison, const Style& style);

}  // namespace qalaa
