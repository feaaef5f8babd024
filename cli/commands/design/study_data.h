// A study for scripts and spreadsheets. Scripts rely on every key and heading.
#pragma once

#include <string>

#include "replay/analysis/simulation/study.h"
#include "replay/views/json.h"

namespace qalaa {

Json study_json(const Study& study);
std::string study_csv(const Study& study);

}  // namespace qalaa
