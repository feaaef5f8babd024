#pragma once

#include "replay/core/embedded.h"

namespace qalaa {

// The JSON data of the readers.
std::span<const EmbeddedFile> vocabulary_files();

}  // namespace qalaa
