#pragma once

#include <optional>

#include "replay/formats/prose/terms.h"

namespace qalaa {

// How many times round the table a sentence tells of: "two rounds", "rounds 3 and 4", "moves 13-20", "Salam x8".
std::optional<int> rounds_told(TermSpan sentence, int players);
// Who starts everybody's round, in "all Salam, Tom first" or "from Tom to Sara". Those words are then taken out of
// the round's clause or the next.
std::optional<Colour> take_opener(Terms& round, Terms& next);

}  // namespace qalaa
