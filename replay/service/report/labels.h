#pragma once

#include <string>
#include <string_view>

namespace qalaa {

// Sorts as people do: "t2" before "T10", in Latin or Arabic digits.
std::string natural_key(std::string_view label);

// Leaves only what is safe in any part of an address.
std::string percent_encoded(std::string_view text);

}  // namespace qalaa
