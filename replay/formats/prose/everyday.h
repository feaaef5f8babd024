// The everyday words, where they are wanted outside a told sentence. terms.h has their table.
#pragma once

#include "replay/formats/sheet/move_words.h"

namespace qalaa {

// Words that can only be one move, as a spreadsheet's row or a decision has them: the strict grammar, with any verb.
Result<TypedMove> read_lone_move(TokenSpan tokens, const Lexicon& lexicon);

}  // namespace qalaa
