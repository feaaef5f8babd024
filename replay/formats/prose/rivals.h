// Moves that read well, and yet have one other reading that must be tried.
#pragma once

#include <optional>

#include "replay/formats/prose/guesses.h"
#include "replay/formats/sheet/draft.h"

namespace qalaa {

// If the next move of a game is a foul only when a word such as `passes` is taken strictly, that is a guess.
std::optional<Guess> loose_guess(const TypedMove& typed, Draft& draft);

// A slip can make another word, as صفر is of صفو. The line, which is about to be played as `told` moves, is then a
// guess if it is one letter from a tidy move.
std::optional<Guess> spelling_guess(TokenSpan line, std::size_t told, Draft& draft);

// A hit just after a truce shows that it was refused, unless the words between them accepted it.
void doubt_missing_answer(const Game& game, Guess& guess);

}  // namespace qalaa
