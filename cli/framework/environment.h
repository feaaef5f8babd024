#pragma once

#include <string_view>

#include "replay/core/language.h"

namespace qalaa {

// Empty if the variable is not set.
std::string_view environment_value(const char* name);

// The language that the locale variables ask for. The locale need not be installed.
Language locale_language();

// Keeps a file that is opened later from taking the number of a closed standard stream, and so its text.
void reserve_standard_streams();

// Writes to standard error. If that fails there is nowhere left to say so, and the run goes on.
void print_aside(std::string_view text);

// How many cores this process may run on.
unsigned usable_cores();

}  // namespace qalaa
