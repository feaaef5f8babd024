#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "replay/views/texts.h"

namespace qalaa {

using Slots = std::map<std::string, std::string, std::less<>>;

// An embedded HTML file with each {{name}} filled in: by the markup of that name in `slots`, by the embedded
// file of that path, or else by the message of that id.
std::string filled_page(std::string_view file, Slots slots, const Texts& texts);

// Whether filled_page() made the file that starts with these bytes, of which it needs no more than page_head_size.
bool is_our_page(std::string_view head);
inline constexpr std::size_t page_head_size = std::size_t{1} << 16U;

// `<tag attributes>inside</tag>`. Both are markup already.
std::string element(std::string_view tag, std::string_view attributes, std::string_view inside);

}  // namespace qalaa
