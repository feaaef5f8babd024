#pragma once

#include <span>
#include <string>

#include "cli/app/flags.h"

namespace qalaa {

// Hands a command's arguments to its flags. Throws Failure for a wrong call.
void parse_arguments(const Flags& flags, std::span<const std::string> arguments);

}  // namespace qalaa
