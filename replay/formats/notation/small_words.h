// What the small words of a told line mean, by the words beside them.
#pragma once

#include "replay/formats/notation/vocabulary.h"

namespace qalaa {

// Settles the words that have several uses, and drops those that add nothing to a move.
void keep_meaningful_words(Pieces& pieces);

}  // namespace qalaa
