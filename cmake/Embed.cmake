# The script behind qalaa_embed: writes FILES, or without them all that is in the working folder, into the C++ file OUTPUT.
if(NOT DEFINED FILES)
  file(GLOB_RECURSE FILES RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
endif()
list(LENGTH FILES count)
set(entries "")
foreach(name IN LISTS FILES)
  file(SIZE "${name}" size)
  file(READ "${name}" bytes HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" bytes "${bytes}")
  string(APPEND entries "{\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include <array>
#include \"replay/core/embedded.h\"
namespace qalaa {
std::span<const EmbeddedFile> ${FUNCTION}() {
  static const std::array<EmbeddedFile, ${count}> files{{${entries}}};
  return files;
}
}
")
