#pragma once

#include <fmt/format.h>

#include <cmath>

#include "replay/views/texts.h"

namespace qalaa {

// "31.0%"
inline Phrase percent(double share, const Texts& texts) { return texts.literal(fmt::format("{:.1f}%", 100 * share)); }

// To six places, which every machine agrees on.
inline double rounded(double value) { return (std::round(value * 1e6) / 1e6) + 0.0; }

}  // namespace qalaa
