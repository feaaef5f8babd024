#pragma once

#include <string_view>

#include "replay/core/language.h"

namespace qalaa {

// Empty if the variable is not set.
std::string_view environment_value(const char* name);

// The language that the locale variables ask for. The locale need not be installed.
Language locale_language();

// How many cores this process may run on.
unsigned usable_cores();

}  // namespace qalaa
