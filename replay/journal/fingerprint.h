#pragma once

#include <string>

#include "replay/core/game.h"

namespace qalaa {

// The text that a fingerprint is the digest of. docs/journal.md defines it, and it never changes.
std::string canonical_text(const Game& game);

// 100 bits, as four groups of five letters and digits that are hard to mistake for one another.
std::string fingerprint(const Game& game);

}  // namespace qalaa
