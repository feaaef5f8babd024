#include "replay/formats/sheet/move_text.h"

#include "replay/formats/sheet/draft.h"

namespace qalaa {

Result<TypedMove> parse_move(std::string_view text, const Game& game) {
  return read_move(tokens_of(text), Draft(game).lexicon());
}

Result<Colour> parse_seat(std::string_view text, const Game& game) {
  return Draft(game).lexicon().seat_named(tokens_of(text));
}

}  // namespace qalaa
