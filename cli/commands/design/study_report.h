#pragma once

#include <string>

#include "cli/render/style.h"
#include "replay/analysis/simulation/study.h"
#include "replay/views/json.h"
#include "replay/views/texts.h"

namespace qalaa {

// `sides` head the two columns of a comparison; with none, there is one.
std::string figures_table(std::span<const Figure> figures, std::span<const MessageId> sides, const Texts& texts);
// The figures, the comparison or the sweep, for a terminal.
std::string study_text(const Study& study, const Texts& texts, const Style& style);
// For scripts and spreadsheets. Scripts rely on every key and English heading.
Json study_json(const Study& study);
std::string study_csv(const Study& study, const Texts& texts);
// One file with a plot of each figure. The study must have a sweep.
std::string sweep_page(const Study& study, const Texts& texts);

}  // namespace qalaa
