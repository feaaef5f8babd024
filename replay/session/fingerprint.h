#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include "replay/core/game.h"

namespace qalaa {

// BLAKE2b with that length of output. Each host has its own library for it.
using Digest = std::string (*)(std::string_view bytes, std::size_t length);

// The text that a fingerprint is the digest of. docs/journal.md defines it, and it never changes.
std::string canonical_text(const Game& game);

// 100 bits, as four groups of five letters and digits that are hard to mistake for one another.
std::string fingerprint(const Game& game, Digest digest_of);

}  // namespace qalaa
