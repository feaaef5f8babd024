#pragma once

#include <string>
#include <vector>

#include "replay/simulation/simulation.h"
#include "replay/views/json.h"
#include "replay/views/texts.h"

namespace qalaa {

std::string balance_text(const Simulation& simulation, const std::vector<Figure>& figures, const Texts& texts);
Json balance_json(const Simulation& simulation, const std::vector<Figure>& figures);
std::string balance_csv(const Simulation& simulation, const std::vector<Figure>& figures);

}  // namespace qalaa
