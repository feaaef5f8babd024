#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "replay/formats/codecs.h"

namespace qalaa {

// libsodium has to be started once before it is used.
void start_sodium();

inline const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}
inline unsigned char* writable_bytes_of(std::string& text) { return reinterpret_cast<unsigned char*>(text.data()); }

}  // namespace qalaa
