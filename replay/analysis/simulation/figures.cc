#include "replay/analysis/simulation/figures.h"

#include <fmt/format.h>

#include <cmath>

namespace qalaa {

Phrase percent(double share, const Texts& texts) { return texts.literal(fmt::format("{:.1f}%", 100 * share)); }

Phrase percent_range(const Estimate& share, const Texts& texts) {
  return texts.phrase("range"_msg, {{"low", percent(share.low, texts)}, {"high", percent(share.high, texts)}});
}

double rounded(double value) { return (std::round(value * 1e6) / 1e6) + 0.0; }

}  // namespace qalaa
