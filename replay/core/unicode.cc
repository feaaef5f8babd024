#include "replay/core/unicode.h"

#include <utf8/unchecked.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <numeric>
#include <vector>

namespace qalaa {
namespace {

// Whether a text that is not empty is valid, with letters of one or two bytes, as Arabic is. With no branch, the
// compiler takes many bytes at once.
bool has_only_short_letters(std::string_view text) {
  const auto starts = [](char byte) -> std::uint8_t { return static_cast<std::uint8_t>(byte - 0xC2) < 0x1E ? 1 : 0; };
  const auto goes_on = [](char byte) -> std::uint8_t { return static_cast<std::uint8_t>(byte - 0x80) < 0x40 ? 1 : 0; };
  const auto is_high = [](char byte) -> std::uint8_t { return static_cast<std::uint8_t>(byte) >> 7U; };
  std::uint8_t faults = starts(text.back()) | (is_high(text.front()) ^ starts(text.front()));
  for (std::size_t at = 1; at < text.size(); ++at)
    faults |= static_cast<std::uint8_t>((starts(text[at - 1]) ^ goes_on(text[at])) |
                                        (is_high(text[at]) ^ (starts(text[at]) | goes_on(text[at]))));
  return faults == 0;
}

}  // namespace

bool is_ascii(std::string_view text) {
  // Eight bytes at a time, the last eight overlapping, with no early exit: a loop's end is the only branch to guess.
  constexpr std::size_t step = sizeof(std::uint64_t);
  if (text.size() < step)
    return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
  const auto word_at = [text](std::size_t start) {
    std::uint64_t word = 0;
    std::memcpy(&word, &text[start], step);
    return word;
  };
  std::uint64_t bits = word_at(text.size() - step);
  for (std::size_t start = 0; start + step < text.size(); start += step) bits |= word_at(start);
  return (bits & 0x8080808080808080U) == 0;
}

bool is_valid_utf8(std::string_view text) {
  return is_ascii(text) || has_only_short_letters(text) || utf8::is_valid(text.begin(), text.end());
}

std::u32string code_points(std::string_view text) {
  if (is_ascii(text)) return {text.begin(), text.end()};
  std::string valid;
  valid.reserve(text.size());
  utf8::unchecked::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
  std::u32string points;
  points.reserve(valid.size());
  utf8::unchecked::utf8to32(valid.begin(), valid.end(), std::back_inserter(points));
  return points;
}

void append_utf8(std::string& text, char32_t code_point) {
  utf8::unchecked::append(code_point, std::back_inserter(text));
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
