#pragma once

#include <string>
#include <string_view>

namespace qalaa {

// Sorts as people do: "t2" before "T10", in Latin or Arabic digits.
std::string natural_key(std::string_view label);

}  // namespace qalaa
