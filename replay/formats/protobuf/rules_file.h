#pragma once

#include <string>

#include "engine/rules.h"

namespace qalaa {

// Reads a Rules message in text format or JSON; the word "standard" is the standard rules. Throws Failure.
Rules load_rules(const std::string& path);

}  // namespace qalaa
