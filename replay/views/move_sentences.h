// A game's record, line by line.
#pragma once

#include <cstddef>
#include <string>

#include "replay/verifier/timeline.h"
#include "replay/views/game_texts.h"

namespace qalaa {

// The number of the move at that place, or "+" for one that the arbiter inserted.
std::string move_label(std::size_t place, const Game& game);
// A move as it was recorded, with its note, and with the castle of an attack or a gift filled in.
std::string move_line(std::size_t number, const Timeline& timeline, const GameTexts& words, const Phrase& aside = {});
std::string undone_text(const UndoneMove& undone, const GameTexts& words);

// "accept r1-t3: the colour slip changed nothing"
std::string decision_text(const Decision& decision, const Texts& texts);

}  // namespace qalaa
