#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "replay/io/input.h"

namespace qalaa {

// Tells Excel that a file is UTF-8; without it, Arabic opens as nonsense.
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

// Refuses a name that this system has no converter for.
Result<> check_encoding(const std::string& name);

// Turns UTF-16 and UTF-32 into UTF-8, and drops a byte-order mark. Any other input is left as it is.
Input as_narrow_text(Input input);

// The bytes as UTF-8: as they are if they are that, and otherwise read as Windows-1256.
// Nothing, if they are UTF-8 that has been damaged.
std::optional<std::string> as_utf8(std::string_view bytes);

}  // namespace qalaa
