#include "replay/formats/text/values.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "replay/core/unicode.h"
#include "replay/formats/codecs.h"
#include "replay/formats/text/tokens.h"

namespace qalaa {
namespace {

bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

bool starts_formula(std::string_view text) {
  return !text.empty() && std::string_view("=+-@\t\r").find(text.front()) != std::string_view::npos;
}

void append_plain_form(std::string& text, char32_t letter) {
  const bool is_presentation_form = (letter >= 0xFB50 && letter <= 0xFDFF) || (letter >= 0xFE70 && letter <= 0xFEFC);
  for (const char32_t part : is_presentation_form ? plain_form(letter) : std::u32string{letter})
    append_utf8(text, part);
}

std::string tidied(std::string_view typed, Tidying tidying) {
  const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~' && byte != '.'; };
  if (std::ranges::all_of(typed, is_plain) && typed.find("  ") == std::string_view::npos) return std::string(typed);
  std::string text;
  for (const char32_t letter : code_points(typed)) {
    const bool joiner = letter == 0x200C || letter == 0x200D;
    if (const int digit = digit_value(letter); digit >= 0 && tidying == Tidying::Label) {
      text += static_cast<char>('0' + digit);
    } else if (joiner || !is_blank(letter)) {
      append_plain_form(text, letter);
    } else if (category_of(letter) != Category::Format && !text.ends_with(' ')) {
      text += ' ';
    }
  }
  const bool whole_number =
      text.size() > 2 && text.ends_with(".0") && text.find_first_not_of("0123456789") == text.size() - 2;
  if (whole_number && tidying == Tidying::Label) text.resize(text.size() - 2);
  return text;
}

std::size_t closing_quote(std::string_view text, std::size_t opening) {
  for (std::size_t at = opening + 1; at < text.size(); at += text[at] == '\\' ? 2U : 1U) {
    if (text[at] == '"') return at;
  }
  return std::string_view::npos;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  const auto is_plain = [](char byte) { return byte > ' ' && byte <= '~'; };
  if (text.empty() || (is_plain(text.front()) && is_plain(text.back()))) return text;
  const auto is_blank_letter = [](std::string_view bytes) {
    const auto lead = static_cast<unsigned char>(bytes.front());
    const bool arabic_letter = lead == 0xD9 || (lead == 0xD8 && static_cast<unsigned char>(bytes.back()) >= 0xA0);
    return !arabic_letter && is_blank(bytes.size() == 1 ? lead : code_points(bytes).front());
  };
  while (!text.empty()) {
    std::size_t length = 1;
    while (length < text.size() && is_continuation(text[length])) ++length;
    if (!is_blank_letter(text.substr(0, length))) break;
    text.remove_prefix(length);
  }
  while (!text.empty()) {
    std::size_t start = text.size() - 1;
    while (start > 0 && is_continuation(text[start])) --start;
    if (!is_blank_letter(text.substr(start))) break;
    text = text.substr(0, start);
  }
  return text;
}

TypedValue read_value(std::string_view typed, Tidying tidying) {
  typed = trimmed(typed);
  if (typed.starts_with('"')) {
    const std::string_view inside = typed.substr(1, typed.size() - 2);
    const auto is_special = [](char byte) {
      return byte == '"' || byte == '\\' || static_cast<unsigned char>(byte) < ' ';
    };
    if (typed.size() > 1 && typed.ends_with('"') && std::ranges::none_of(inside, is_special))
      return {std::string(inside), true};
    const nlohmann::json value = nlohmann::json::parse(typed, nullptr, false);
    if (value.is_string()) return {value.get<std::string>(), true};
  }
  return {tidying == Tidying::Note ? std::string(typed) : tidied(typed, tidying)};
}

std::string written_value(std::string_view text, Tidying tidying) {
  const bool has_control = std::ranges::any_of(text, [](char byte) { return static_cast<unsigned char>(byte) < ' '; });
  const bool has_syntax = text.find_first_of(tidying == Tidying::Note ? "\"" : "\"#?") != std::string_view::npos;
  const bool plain = !has_control && !has_syntax && !text.starts_with('\'') && read_value(text, tidying).text == text;
  return plain ? std::string(text) : quoted_value(text);
}

std::string quoted_value(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::size_t find_unquoted(std::string_view text, std::string_view wanted, std::size_t from) {
  for (std::size_t at = from; at < text.size(); ++at) {
    if (std::ranges::find(wanted, text[at]) != wanted.end()) return at;
    if (text[at] != '"') continue;
    const std::size_t end = closing_quote(text, at);
    if (end == std::string_view::npos) return text.find_first_of(wanted, at);
    at = end;
  }
  return std::string_view::npos;
}

std::optional<std::string_view> take_item(std::string_view& list) {
  for (std::size_t at = 0; at < list.size(); ++at) {
    const char byte = list[at];
    if (const std::size_t end = byte == '"' ? closing_quote(list, at) : at; end != std::string_view::npos) at = end;
    const bool is_arabic_comma = (byte == '\x8C' || byte == '\x9B') && at > 0 && list[at - 1] == '\xD8';
    if (byte == ',' || byte == ';' || is_arabic_comma)
      return std::exchange(list, list.substr(at + 1)).substr(0, is_arabic_comma ? at - 1 : at);
  }
  return trimmed(list).empty() ? std::nullopt : std::optional(std::exchange(list, {}));
}

std::vector<std::string_view> lines_in(std::string_view text) {
  std::vector<std::string_view> lines;
  for (; !text.empty(); text.remove_prefix(std::min(lines.back().size() + 1, text.size())))
    lines.push_back(text.substr(0, text.find('\n')));
  return lines;
}

std::vector<std::string_view> list_items(std::string_view text) {
  std::vector<std::string_view> items;
  while (const std::optional<std::string_view> item = take_item(text)) items.push_back(*item);
  return items;
}

std::optional<std::int64_t> decimal_in(std::string_view text, int places) {
  constexpr std::int64_t too_large = 1'000'000'000'000;
  text = trimmed(text);
  const bool negative = text.starts_with('-');
  std::optional<std::int64_t> number;
  bool after_point = false;
  for (const char32_t letter : code_points(text.substr(negative ? 1 : 0))) {
    if ((letter == U'.' || letter == U'٫') && !std::exchange(after_point, true)) continue;
    if (digit_value(letter) < 0 || (after_point && --places < 0) || number >= too_large) return std::nullopt;
    number = (10 * number.value_or(0)) + digit_value(letter);
  }
  for (; number && places > 0; --places) *number *= 10;
  return negative && number ? -*number : number;
}

std::string guarded_cell(std::string_view text) { return (starts_formula(text) ? "'" : "") + std::string(text); }

std::string_view unguarded_cell(std::string_view cell) {
  return cell.starts_with('\'') && starts_formula(cell.substr(1)) ? cell.substr(1) : cell;
}

std::string hex_digest(std::string_view bytes, std::size_t digits) {
  std::string hex;
  for (const char byte : blake2b(bytes, 16)) hex += fmt::format("{:02x}", static_cast<unsigned char>(byte));
  return hex.substr(0, digits);
}

}  // namespace qalaa
