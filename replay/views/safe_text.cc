#include "replay/views/safe_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "replay/core/unicode.h"

namespace qalaa {
namespace {

constexpr std::string_view left_to_right_isolate = "\xE2\x81\xA6";  // NOLINT(misc-misleading-bidirectional)
constexpr std::string_view first_strong_isolate = "\xE2\x81\xA8";   // NOLINT(misc-misleading-bidirectional)
constexpr std::string_view end_of_isolate = "\xE2\x81\xA9";

bool is_plain_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; });
}

// The blocks that Unicode keeps for such scripts. Persian digits are among them, but run left to right.
bool is_right_to_left(char32_t code_point) {
  const auto within = [code_point](char32_t first, char32_t last) { return code_point >= first && code_point <= last; };
  return (within(0x590, 0x8FF) && !within(0x6F0, 0x6F9)) || code_point == 0x200F || within(0xFB1D, 0xFDFF) ||
         within(0xFE70, 0xFEFC) || within(0x10800, 0x10FFF) || within(0x1E800, 0x1EFFF);
}

void append_printable(std::string& shown, char32_t code_point) {
  if (code_point == U'\n') {
    shown += "\\n";
  } else if (code_point == U'\t') {
    shown += ' ';
  } else if (is_unsafe_to_show(code_point)) {
    shown += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(code_point));
  } else {
    append_utf8(shown, code_point);
  }
}

}  // namespace

bool is_unsafe_to_show(char32_t code_point) {
  const auto within = [code_point](char32_t first, char32_t last) { return code_point >= first && code_point <= last; };
  return code_point < 0x20 || within(0x7F, 0x9F) || within(0x2028, 0x202E) || within(0x2066, 0x2069) ||
         within(0xFFFE, 0xFFFF);
}

std::string printable(std::string_view text) {
  if (is_plain_ascii(text)) return std::string(text);
  std::string shown;
  for (const char32_t code_point : code_points(text)) append_printable(shown, code_point);
  return shown;
}

std::string isolated(std::string_view text, Language language) {
  if (text.empty() || (language == Language::English && is_plain_ascii(text))) return std::string(text);
  const std::u32string letters = code_points(text);
  const bool disturbs =
      language == Language::English
          ? std::ranges::any_of(letters, is_right_to_left)
          : !std::ranges::all_of(letters, [](char32_t letter) { return letter == U' ' || is_right_to_left(letter); });
  return disturbs ? fmt::format("{}{}{}", first_strong_isolate, text, end_of_isolate) : std::string(text);
}

std::string left_to_right(std::string_view text, Language language) {
  if (language == Language::English) return std::string(text);
  return fmt::format("{}{}{}", left_to_right_isolate, text, end_of_isolate);
}

std::string markup_escaped(std::string_view text) {
  std::string escaped;
  for (const char32_t code_point : code_points(text)) {
    switch (code_point) {
      case U'&': escaped += "&amp;"; break;
      case U'<': escaped += "&lt;"; break;
      case U'>': escaped += "&gt;"; break;
      case U'"': escaped += "&quot;"; break;
      case U'\'': escaped += "&#39;"; break;
      // Ours, round text that has been made printable; an isolate cannot reach past its element.
      case 0x2066:
      case 0x2068:
      case 0x2069:
      case U'\n': append_utf8(escaped, code_point); break;
      default: append_printable(escaped, code_point);
    }
  }
  return escaped;
}

}  // namespace qalaa
