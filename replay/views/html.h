// Pages of one file, which need no network.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "replay/views/texts.h"

namespace qalaa {

// `<tag attributes>inside</tag>`. Both are markup already: see markup_escaped().
std::string element(std::string_view tag, std::string_view attributes, std::string_view inside);
// The same around plain text, which it escapes.
std::string text_element(std::string_view tag, std::string_view attributes, std::string_view text);

// A whole page in the language of `texts`, which may load nothing from outside. `title` is plain text, `body` markup.
std::string html_page(std::string_view title, std::string_view css, std::string_view body, const Texts& texts);

// Whether qalaa made the page that starts with these bytes, of which it needs no more than page_head_size.
bool is_our_page(std::string_view head);
inline constexpr std::size_t page_head_size = std::size_t{1} << 16U;

}  // namespace qalaa
