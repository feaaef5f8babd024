#pragma once

#include <string>

#include "replay/analysis/simulation/study.h"
#include "replay/views/texts.h"

namespace qalaa {

// One file with a plot of each figure. The study must have a sweep.
std::string sweep_page(const Study& study, const Texts& texts);

}  // namespace qalaa
