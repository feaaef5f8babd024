// What an arbiter reads out at the table.
#pragma once

#include <string>

#include "cli/verify/judged_game.h"
#include "cli/words/game_words.h"
#include "cli/words/style.h"
#include "replay/verifier/tally.h"

namespace qalaa {

// The body of a finding, indented: the moves that it rests on, the move itself, and the sentences.
std::string finding_text(const Explanation& explanation, const Timeline& timeline, const GameWords& words,
                         const Style& style);

// Every finding or error of a game under its heading, or one line for a game with neither.
std::string game_text(const JudgedGame& judged, Language language, const Style& style);

// The game's undefended hits, with who could have defended.
std::string hits_text(const JudgedGame& judged, Language language);

std::string summary_text(const Tally& tally, const Texts& texts, const Style& style);

}  // namespace qalaa
