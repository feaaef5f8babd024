#pragma once

#include <string_view>

namespace qalaa {

// A source file that the build put into the program; see qalaa_embed in cmake/Targets.cmake.
struct EmbeddedFile {
  std::string_view name;
  std::string_view content;
};

}  // namespace qalaa
