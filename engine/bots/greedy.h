#pragma once

#include <cstddef>

#include "engine/random.h"
#include "engine/table.h"

namespace qalaa {

// The place of the option that it takes. Stored seeds rely on that, and on every number that it draws.
std::size_t greedy_option(const View& view, const Choice& choice, Random& random);

}  // namespace qalaa
