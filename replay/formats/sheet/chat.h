#pragma once

#include <string_view>

namespace qalaa {

// The line without the time and the sender that a chat app puts before it. A line that holds nothing else,
// as Telegram's do, becomes empty.
std::string_view without_chat_prefix(std::string_view line);

}  // namespace qalaa
