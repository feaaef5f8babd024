#pragma once

#include "replay/analysis/simulation/estimate.h"
#include "replay/views/texts.h"

namespace qalaa {

// "31.0%", and "29.4% to 32.7%".
Phrase percent(double share, const Texts& texts);
Phrase percent_range(const Estimate& share, const Texts& texts);
// To six places, which every machine agrees on.
double rounded(double value);

}  // namespace qalaa
