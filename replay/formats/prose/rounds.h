#pragma once

#include <optional>

#include "replay/formats/prose/terms.h"

namespace qalaa {

// How many times round the table a sentence tells of: "two rounds", "rounds 3 and 4", "moves 13-20", "Salam x8".
std::optional<int> rounds_told(TermSpan sentence, int players);

}  // namespace qalaa
