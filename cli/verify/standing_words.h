// How a game stands at the end of its log, in sentences.
#pragma once

#include <string>

#include "cli/words/game_words.h"
#include "replay/verifier/judgement.h"

namespace qalaa {

// "Amal (blue) wins.", or why nobody can be named.
std::string winners_sentence(const Judgement& judgement, const GameWords& words);
// The scores, and then the winners; or who still holds cards, and whether a claimed result fits so far.
std::string standing_sentences(const Judgement& judgement, const GameWords& words);
// "Faris (green) could have defended."
std::string defenders_sentence(const Hit& hit, const GameWords& words);

}  // namespace qalaa
