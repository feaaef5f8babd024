#include "replay/core/unicode.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

namespace qalaa {
namespace {

// Removes the first code point, or the first byte if no valid one starts there.
std::optional<char32_t> take_code_point(std::string_view& text) {
  if (const auto first = static_cast<unsigned char>(text.front()); first < 0x80) {
    text.remove_prefix(1);
    return first;
  }
  utf8proc_int32_t code_point = 0;
  const utf8proc_ssize_t length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                   static_cast<utf8proc_ssize_t>(text.size()), &code_point);
  text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
  return length > 0 ? std::optional(static_cast<char32_t>(code_point)) : std::nullopt;
}

}  // namespace

bool is_ascii(std::string_view text) {
  // With no early exit, the compiler takes many bytes at a time.
  unsigned char bits = 0;
  for (const char byte : text) bits |= static_cast<unsigned char>(byte);
  return bits < 0x80;
}

bool is_valid_utf8(std::string_view text) {
  while (!text.empty()) {
    if (!take_code_point(text)) return false;
  }
  return true;
}

std::u32string code_points(std::string_view text) {
  std::u32string points;
  points.reserve(text.size());
  while (!text.empty()) points.push_back(take_code_point(text).value_or(U'\uFFFD'));
  return points;
}

void append_utf8(std::string& text, char32_t code_point) {
  if (code_point < 0x80) {
    text += static_cast<char>(code_point);
    return;
  }
  std::array<utf8proc_uint8_t, 4> bytes{};
  const utf8proc_ssize_t length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
  for (const utf8proc_uint8_t byte : std::span(bytes).first(static_cast<std::size_t>(length)))
    text += static_cast<char>(byte);
}

int edit_distance(std::u32string_view from, std::u32string_view to) {
  std::vector<int> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<int> above = row;
  std::vector<int> two_above = row;
  for (std::size_t i = 1; i <= from.size(); ++i) {
    two_above.swap(above);
    above.swap(row);
    row[0] = static_cast<int>(i);
    for (std::size_t j = 1; j <= to.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
      const bool swapped = i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1];
      if (swapped) row[j] = std::min(row[j], two_above[j - 2] + 1);
    }
  }
  return row.back();
}

std::optional<std::string> nearest(std::string_view word, std::span<const std::string> candidates) {
  // No known word is this long, and the cut keeps a huge line cheap.
  const std::u32string typed = code_points(word.substr(0, 128));
  std::optional<std::string> best;
  int fewest_edits = 0;
  for (const std::string& candidate : candidates) {
    const std::u32string letters = code_points(candidate);
    int edits = edit_distance(typed, letters);
    // Part of a long name is nearer to it than to a short name that it shares nothing with.
    if (typed.size() >= 3 && letters.find(typed) != std::u32string::npos) edits = std::min(edits, 2);
    if (!best || edits < fewest_edits) {
      best = candidate;
      fewest_edits = edits;
    }
  }
  return best;
}

}  // namespace qalaa
