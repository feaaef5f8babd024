#pragma once

#include <string>
#include <vector>

#include "cli/words/json.h"
#include "cli/words/texts.h"
#include "replay/simulation/simulation.h"

namespace qalaa {

std::string balance_text(const Simulation& simulation, const std::vector<Figure>& figures, const Texts& texts);
Json balance_json(const Simulation& simulation, const std::vector<Figure>& figures);
std::string balance_csv(const Simulation& simulation, const std::vector<Figure>& figures);

// "31.0%", and "29.4% to 32.7%".
Phrase percent(double share, const Texts& texts);
Phrase percent_range(const Estimate& share, const Texts& texts);
// To six places, which every machine agrees on.
double rounded(double value);

}  // namespace qalaa
