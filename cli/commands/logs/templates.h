// Blank logs to fill in, in the language of `texts`. `game` gives their rules and seats.
#pragma once

#include <string>

#include "replay/core/game.h"
#include "replay/views/texts.h"

namespace qalaa {

std::string sheet_template(const Game& game, const Texts& texts);
std::string csv_template(Game game, const Texts& texts, char separator);
// The bytes of an .xlsx file. Throws Failure.
std::string workbook_template(const Game& game, const Texts& texts);

}  // namespace qalaa
