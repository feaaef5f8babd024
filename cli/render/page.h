#pragma once

#include <map>
#include <string>
#include <string_view>

#include "replay/views/html.h"

namespace qalaa {

using Slots = std::map<std::string, std::string, std::less<>>;

// An embedded HTML file with each {{name}} filled in: by the markup of that name in `slots`, by the embedded
// file of that path, or else by the message of that id.
std::string filled_page(std::string_view file, Slots slots, const Texts& texts);

}  // namespace qalaa
