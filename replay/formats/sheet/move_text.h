// One move or one player in a score sheet's words, for decisions, what-ifs and scenarios. Spelling writes them.
#pragma once

#include <string_view>

#include "replay/core/game.h"
#include "replay/formats/sheet/draft.h"
#include "replay/formats/sheet/move_words.h"
#include "replay/formats/sheet/spelling.h"

namespace qalaa {

// With that game's names and colours. TypedMove::made_in gives the move in a position.
inline Result<TypedMove> parse_move(std::string_view text, const Game& game) {
  return read_move(tokens_of(text), Draft(game).lexicon());
}
// A colour, a seat's name, or a part of a name that fits one seat.
inline Result<Colour> parse_seat(std::string_view text, const Game& game) {
  return Draft(game).lexicon().seat_named(tokens_of(text));
}

}  // namespace qalaa
