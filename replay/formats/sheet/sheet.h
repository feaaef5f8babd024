#pragma once

#include <span>
#include <string>

#include "replay/core/game.h"
#include "replay/core/language.h"
#include "replay/formats/text/lines.h"

namespace qalaa {

// One game as a score sheet, with a blank line after it.
// The lines that it was read from, if they are given, stand as comments above what they became.
std::string sheet_text(const Game& game, Language language, std::span<const Line> original = {});

}  // namespace qalaa
