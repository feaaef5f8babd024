#pragma once

#include "replay/formats/notation/vocabulary.h"

namespace qalaa {

// Rewrites "six Salams in a row: Bill, Farid, …" as one clause for each name.
void spell_out_salams(Pieces& pieces);

}  // namespace qalaa
