// What people add to a line of moves: "Tom discards (nothing better to do)".
#pragma once

#include "replay/formats/notation/telling.h"

namespace qalaa {

// Reads a told line. If it cannot be read whole, one remark in it may be left out, or its brackets taken as commas.
// Such a reading is trusted only as far as the rest of the game confirms it.
Result<Telling> read_around_asides(TokenSpan tokens, const Lexicon& lexicon, const Scene& scene);

}  // namespace qalaa
