// Users' text stays text: nothing in a name or a note may move the cursor or turn a line round.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "replay/core/language.h"

namespace qalaa {

// Controls, and the marks that override the direction of text or end an isolate.
bool is_unsafe_to_show(char32_t code_point);

// The text with those written out as escapes, and invalid bytes replaced.
std::string printable(std::string_view text);

// Text that is already printable, in a bidirectional isolate if it could disturb a line in that language.
std::string isolated(std::string_view text, Language language);

// Flags, codes, commands and ranges of numbers read left to right in either language.
std::string left_to_right(std::string_view text, Language language);

// For the text and the attributes of XML and HTML. Line breaks stay; whatever else is unsafe is made printable.
std::string markup_escaped(std::string_view text);

}  // namespace qalaa
