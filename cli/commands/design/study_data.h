// A study for scripts and spreadsheets. Scripts rely on every key and English heading.
#pragma once

#include <string>

#include "replay/analysis/simulation/study.h"
#include "replay/views/json.h"
#include "replay/views/texts.h"

namespace qalaa {

Json study_json(const Study& study);
std::string study_csv(const Study& study, const Texts& texts);

}  // namespace qalaa
