// Source files that the build puts into the program; see qalaa_embed in cmake/Targets.cmake.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace qalaa {

struct EmbeddedFile {
  std::string_view name;  // Its path from the top of the project.
  std::string_view content;
};

// The JSON data under replay/.
std::span<const EmbeddedFile> replay_files();

inline std::string_view content_of(std::span<const EmbeddedFile> files, std::string_view name) {
  for (const EmbeddedFile& file : files) {
    if (file.name == name) return file.content;
  }
  throw std::logic_error("not embedded: " + std::string(name));
}

}  // namespace qalaa
