#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "replay/formats/bytes/input.h"

namespace qalaa {

// Tells Excel that a file is UTF-8; without it, Arabic opens as nonsense.
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

// Refuses a name that this system has no converter for.
Result<> check_encoding(const std::string& name);

// Whether the bytes start as UTF-16 or UTF-32 does.
bool is_wide_text(std::string_view head);

// It has Arabic and the accents of French. No detector is asked, since a few names are too little to go by.
inline constexpr const char* usual_encoding = "windows-1256";

using OnAssuming = std::function<void()>;

// A text as UTF-8, with no byte-order mark. It has one encoding: that of its mark, or else UTF-8 if its first line
// beyond ASCII is that, or else `encoding`. If that is empty, it is the usual one, and `on_assuming` is told.
Input as_narrow_text(Input input, const std::string& encoding = "", OnAssuming on_assuming = {});
// The same with no look for a mark. It never waits for bytes beyond the line that it is on, so a live pipe will do.
Input as_unmarked_text(Input input, const std::string& encoding = "", OnAssuming on_assuming = {});

}  // namespace qalaa
