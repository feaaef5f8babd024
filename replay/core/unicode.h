#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace qalaa {

bool is_ascii(std::string_view text);
bool is_valid_utf8(std::string_view text);
// Each invalid sequence becomes U+FFFD.
std::u32string code_points(std::string_view text);
void append_utf8(std::string& text, char32_t code_point);

// The value of a decimal digit in any script that Arabic is typed with, or -1.
constexpr int digit_value(char32_t code_point) {
  for (const char32_t zero : {U'0', U'٠', U'۰'}) {
    if (code_point >= zero && code_point <= zero + 9) return static_cast<int>(code_point - zero);
  }
  return -1;
}

// The fewest insertions, deletions, replacements and swaps of neighbours that turn one text into the other.
int edit_distance(std::u32string_view from, std::u32string_view to);
// The first candidate that takes the fewest edits to reach, or that holds the word; nothing if there are none.
std::optional<std::string> nearest(std::string_view word, std::span<const std::string> candidates);
// Whether so many edits of a word of that many letters are a slip of the finger, rather than another word.
constexpr bool is_slip(int edits, std::size_t letters) {
  return edits <= (letters > 2 ? 1 : 0) + (letters > 7 ? 1 : 0);
}

}  // namespace qalaa
