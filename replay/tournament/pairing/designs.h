// Known ways to seat tables of four so that nobody meets twice.
#pragma once

#include <cstddef>
#include <vector>

#include "replay/tournament/pairing/pairing.h"

namespace qalaa {

// Rounds for the players from 0 to 4 * tables - 1: `rounds` of them or more, if such a design is known, and otherwise
// the longest known, which may have none.
std::vector<RoundDraw> known_design(std::size_t tables, std::size_t rounds);

}  // namespace qalaa
