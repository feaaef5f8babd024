// Tells formats apart by a file's first bytes. `hint` is what its extension says, and only breaks ties.
#pragma once

#include <optional>
#include <string_view>

#include "replay/formats/format.h"

namespace qalaa {

// A format that is not text, or nothing. Throws Failure for a well-known kind of file that is no log.
std::optional<Format> detect_binary(std::string_view head, std::optional<Format> hint);

// `head` is narrow text. Csv stands for any separator.
Format detect_text(std::string_view head, std::optional<Format> hint);

}  // namespace qalaa
