#pragma once

#include <memory>
#include <string_view>
#include "replay/formats/reader.h"

namespace qalaa {

// Chooses a reader by the content; the name's extension is only a hint. Throws Failure.
std::unique_ptr<LogReader> open_log(Input input, std::string_view name);

// Whether a search of a folder takes this file.
bool has_log_extension(std::string_view name);

}  // namespace qalaa
