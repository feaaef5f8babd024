// Source files that the build puts into the program; see qalaa_embed in cmake/Targets.cmake.
#pragma once

#include <span>
#include <string_view>
#include "replay/core/defect.h"

namespace qalaa {

struct EmbeddedFile {
  std::string_view name;  // Its path from the top of the project.
  std::string_view content;
};

inline std::string_view content_of(std::span<const EmbeddedFile> files, std::string_view name) {
  for (const EmbeddedFile& file : files) {
    if (file.name == name) return file.content;
  }
  defect("not embedded: ", name);
}

}  // namespace qalaa
