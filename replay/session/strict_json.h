#pragma once

#include <string_view>
#include "replay/core/problem.h"
#include "replay/views/json.h"

namespace qalaa {

// JSON from outside. A repeated key could change a verdict, so it is refused, as is more depth or more keys than any
// event needs.
Result<Json> parse_strictly(std::string_view text);

}  // namespace qalaa
