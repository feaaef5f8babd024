// Tells formats apart by a file's first bytes. `hint` is what its extension says, and only breaks ties.
#pragma once

#include <optional>
#include <string_view>

#include "replay/core/problem.h"
#include "replay/formats/format.h"

namespace qalaa {

Compression compression_of(std::string_view head);

// A format that is not text, or nothing. Workbook stands for any zip. A well-known kind of file that is no log is
// refused.
Result<std::optional<Format>> detect_binary(std::string_view head, std::optional<Format> hint);

// `head` is UTF-8. Csv stands for any separator.
Format detect_text(std::string_view head, std::optional<Format> hint);

}  // namespace qalaa
