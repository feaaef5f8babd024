#pragma once

#include <string>
#include "replay/formats/codecs.h"
#include "replay/session/fingerprint.h"

namespace qalaa {

inline std::string fingerprint(const Game& game) { return fingerprint(game, blake2b); }

}  // namespace qalaa
