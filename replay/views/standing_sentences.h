// How a game stands at the end of its log, in sentences.
#pragma once

#include <string>
#include <vector>

#include "replay/verifier/judgement.h"
#include "replay/verifier/tally.h"
#include "replay/views/game_texts.h"

namespace qalaa {

// "Amal wins.", or that several share the win, or that a team has won.
std::string winners_sentence(const std::vector<Phrase>& winners, const Rules& rules, const Texts& texts);
// "Amal (blue) wins.", or why nobody can be named.
std::string winners_sentence(const Judgement& judgement, const GameTexts& words);
// The scores, and then the winners; or who still holds cards, and whether a claimed result fits so far.
std::string standing_sentences(const Judgement& judgement, const GameTexts& words);
// "Faris (green) could have defended."
std::string defenders_sentence(const Hit& hit, const GameTexts& words);
// How many findings and undefended hits there were, and what the logs tell of who could have stopped those.
std::string findings_sentences(const Tally& tally, const Texts& texts);

}  // namespace qalaa
