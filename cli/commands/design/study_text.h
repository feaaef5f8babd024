#pragma once

#include <string>

#include "cli/render/style.h"
#include "replay/analysis/simulation/study.h"
#include "replay/views/texts.h"

namespace qalaa {

// The figures, the comparison or the sweep, for a terminal.
// `sides` head the two columns of a comparison; with none, there is one.
std::string figures_table(std::span<const Figure> figures, std::span<const MessageId> sides, const Texts& texts);
std::string study_text(const Study& study, const Texts& texts, const Style& style);

}  // namespace qalaa
