// What an arbiter reads out at the table.
#pragma once

#include <string>

#include "cli/render/style.h"
#include "replay/verifier/judged_game.h"
#include "replay/verifier/tally.h"
#include "replay/views/game_texts.h"

namespace qalaa {

Tone tone_of(Verdict verdict);

// The body of a finding, indented: the moves that it rests on, the move itself, and the sentences.
std::string finding_text(const Explanation& explanation, const Timeline& timeline, const GameTexts& words,
                         const Style& style);
// One line with the verdict and the scores, and one for each of the arbiter's decisions.
std::string verdict_text(const JudgedGame& judged, const GameTexts& words, const Style& style);
// Every finding of a game under its heading, and then that.
std::string game_text(const JudgedGame& judged, Language language, const Style& style);
// The game's undefended hits, with who could have defended.
std::string hits_text(const JudgedGame& judged, Language language);
std::string summary_text(const Tally& tally, const Texts& texts, const Style& style);

}  // namespace qalaa
