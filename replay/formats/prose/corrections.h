// Lines that are about the line above.
#pragma once

#include <optional>

#include "replay/formats/prose/guesses.h"
#include "replay/formats/prose/terms.h"

namespace qalaa {

struct TakingBack {
  TermSpan rest{};  // What is told in its place.
  bool is_guess = false;
};

// If the line starts by taking back the one above: "sorry, undo", "scratch that, Tom discards".
std::optional<TakingBack> taking_back(TermSpan line);

// The line above with one word changed, if this one says which: "sorry, safw not naqsh", "*safw".
std::optional<Terms> corrected_by(TermSpan line, bool is_starred, TermSpan above);

// Whether the line apologises and names a card or a colour.
bool may_correct_card(TermSpan line);

}  // namespace qalaa
