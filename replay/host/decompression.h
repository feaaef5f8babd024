#pragma once

#include "replay/formats/bytes/input.h"

namespace qalaa {

// The input with any compression, which its first bytes show, taken off. Throws Failure.
Input unpacked(Input input);

}  // namespace qalaa
