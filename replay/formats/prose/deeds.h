#pragma once

#include <optional>

#include "engine/position.h"
#include "replay/formats/prose/terms.h"

namespace qalaa {

// What a clause says was done, and by which of its words.
struct Deed {
  Action action{};
  std::size_t verb = 0;
  bool is_guess = false;
};

// `follows_move` says that its line has told a move already.
std::optional<Deed> deed_in(TermSpan clause, const Position& position, bool follows_move,
                            std::optional<Action> last_reaction);

}  // namespace qalaa
