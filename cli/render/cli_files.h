#pragma once

#include "replay/core/embedded.h"

namespace qalaa {

// The texts, pages and templates under cli/, and the example of each finding.
std::span<const EmbeddedFile> cli_files();

}  // namespace qalaa
