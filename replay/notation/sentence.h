// Who did what, in the orders and turns of phrase that people use.
#pragma once

#include <optional>

#include "replay/notation/lexicon.h"

namespace qalaa {

struct Sentence {
  std::optional<int> number{};
  Colour player{};
  Action action{};
  bool action_first = false;
  Pieces details{};  // The words that may name a castle, a card and a slot.
};

// Throws Failure.
Sentence sentence_of(Pieces pieces);

}  // namespace qalaa
