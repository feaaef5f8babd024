// Reads sentences as moves. Only the words and the open attack choose a reading: never the turn, or what is legal.
#pragma once

#include <optional>
#include <vector>

#include "engine/position.h"
#include "replay/formats/prose/guesses.h"
#include "replay/formats/prose/terms.h"

namespace qalaa {

struct Telling {
  std::vector<TypedMove> moves{};
  std::vector<Guess> guesses{};  // One for each sentence that is not exact, with places in `moves`.

  Doubt doubt() const;
};

// The sentences of one line, after the moves of `game`, which stands at `position`.
Telling tell(std::span<const TermSpan> sentences, const Game& game, const Position& position, const Lexicon& lexicon,
             std::optional<Colour> teller);

}  // namespace qalaa
