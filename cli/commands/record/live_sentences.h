// What the recorder says of a game in progress. None of it gives a hidden card away.
#pragma once

#include <string>
#include <vector>

#include "replay/core/game.h"
#include "replay/core/language.h"
#include "replay/verifier/judgement.h"

namespace qalaa {

// One line for each: its code, its move, and the reason.
std::vector<std::string> live_findings(const std::vector<Finding>& findings, const Game& game, Language language);

// The scores, the winner and the fingerprint.
std::string closing_lines(const Game& game, Language language);

}  // namespace qalaa
