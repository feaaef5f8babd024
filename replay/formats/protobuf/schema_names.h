// Errors for a name that the schema does not have, each with the nearest that it does.
#pragma once

#include <string_view>

#include "replay/core/problem.h"

namespace qalaa {

// `message` is a full name, such as "qalaa.v1.Move".
Problem unknown_field(std::string_view message, std::string_view field);
Problem unknown_enum_value(std::string_view value);

}  // namespace qalaa
