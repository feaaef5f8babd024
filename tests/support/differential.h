#pragma once

#include <string>
#include <string_view>

namespace qalaa::test {

// How our decoder's reading of one serialised Game differs from libprotobuf's; empty if it does not.
std::string disagreement_with_libprotobuf(std::string_view bytes);

}  // namespace qalaa::test
