#pragma once

#include <string>
#include <utility>
#include <vector>

namespace qalaa::test {

// A zip of these paths and contents, stored as they are.
std::string zip_of(const std::vector<std::pair<std::string, std::string>>& parts);

}  // namespace qalaa::test
