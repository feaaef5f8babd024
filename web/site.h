#pragma once

#include <span>

#include "replay/core/embedded.h"

namespace qalaa {

// The built pages, each named by its path in the site: the phone recorder's at the top, and the hall's under hall/.
// It is empty in a build that lacked their toolchain.
std::span<const EmbeddedFile> site_files();

}  // namespace qalaa
