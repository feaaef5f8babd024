// Who did what, in the orders and turns of phrase that people use.
#pragma once

#include <optional>

#include "replay/formats/notation/lexicon.h"

namespace qalaa {

struct Sentence {
  std::optional<int> number{};
  Colour player{};
  Action action{};
  Piece verb{};
  bool by_colour = false;  // The player is not given by name.
  bool action_first = false;
  Pieces details{};  // The words that may name a castle, a card and a slot.
};

// One move with its player named, as a score sheet's layout has it. telling.h reads the rest.
Result<Sentence> sentence_of(Pieces pieces);

}  // namespace qalaa
