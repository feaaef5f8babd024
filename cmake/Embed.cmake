# The script behind qalaa_embed: writes FILES into the C++ file OUTPUT.
list(LENGTH FILES count)
set(entries "")
foreach(name IN LISTS FILES)
  file(READ "${name}" content)
  string(APPEND entries "{\"${name}\", R\"embedded(${content})embedded\"},\n")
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
