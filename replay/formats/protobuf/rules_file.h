#pragma once

#include <string>

#include "replay/core/settings.h"
#include "replay/formats/bytes/input.h"

namespace qalaa {

// A Rules message in text format or JSON. A mistake comes with its line.
Result<Rules> parse_rules(std::string text);
Result<Rules> read_rules(Input input);

}  // namespace qalaa
