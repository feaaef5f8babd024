#pragma once

#include "replay/formats/notation/vocabulary.h"

namespace qalaa {

bool has_colour(const Pieces& pieces);
// Of the details of a told move, leaves what the grammar of a plain one reads.
Pieces plain_details(Pieces details, Action action, const Piece& verb);

}  // namespace qalaa
