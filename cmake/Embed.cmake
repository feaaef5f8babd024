# The script behind qalaa_embed: writes FILES, or without them all that is in the working folder, into the C++ file OUTPUT.
if(NOT DEFINED FILES)
  file(GLOB_RECURSE FILES RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
endif()
list(LENGTH FILES count)
set(entries "")
foreach(name IN LISTS FILES)
  file(SIZE "${name}" size)
  get_filename_component(path "${name}" ABSOLUTE)
  string(MAKE_C_IDENTIFIER "${FUNCTION}/${name}" symbol)
  # Compilers are slow on long literals. Clang has #embed; GCC 12 has not, and its assembler reads the file.
  string(APPEND contents "#ifdef __clang__
#pragma clang diagnostic ignored \"-Wc++11-narrowing\"
static const unsigned char ${symbol}[] = {
#embed \"${path}\" if_empty(0)
};
#else
extern \"C\" const unsigned char ${symbol}[];
asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${path}\"\n.popsection)\");
#endif
")
  string(APPEND entries "{\"${name}\", {reinterpret_cast<const char*>(${symbol}), ${size}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include <array>
#include \"replay/core/embedded.h\"
${contents}namespace qalaa {
std::span<const EmbeddedFile> ${FUNCTION}() {
  static const std::array<EmbeddedFile, ${count}> files{{${entries}}};
  return files;
}
}
")
