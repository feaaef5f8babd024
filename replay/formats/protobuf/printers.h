// A game in protobuf's two text forms.
#pragma once

#include <string>

#include "replay/formats/codecs.h"

namespace qalaa {

// On one line.
std::string json_of(const Game& game);

}  // namespace qalaa
