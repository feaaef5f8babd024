#include "replay/formats/chat/stamp.h"

#include <algorithm>
#include <string>
#include <vector>

#include "replay/core/unicode.h"
#include "replay/formats/codecs.h"
#include "replay/formats/text/values.h"

namespace qalaa {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::size_t longest_stamp = 48;

// The start of a text with one byte for each letter: '0' for a digit, 'a' for any other beyond ASCII, one space for
// any run of them, and nothing for an invisible mark.
class Shape {
 public:
  explicit Shape(std::string_view text) : text_(text) {
    std::string bytes;
    for (const char32_t letter : code_points(text.substr(0, 4 * longest_stamp))) {
      append_utf8(bytes, letter);
      const char sign = sign_of(letter);
      if (sign == '\0' || (sign == ' ' && (signs_.empty() || signs_.back() == ' '))) continue;
      signs_ += sign;
      ends_.push_back(bytes.size());
    }
  }

  std::string_view signs() const { return signs_; }
  std::string_view text_after(std::size_t count) const {
    return text_.substr(std::min(ends_[count - 1], text_.size()));
  }

 private:
  static char sign_of(char32_t letter) {
    if (letter == U'،' || letter == U'，') return ',';
    switch (category_of(letter)) {
      case Category::Digit: return '0';
      case Category::Dash: return '-';
      case Category::Format: return '\0';
      case Category::Control:
      case Category::Space: return ' ';
      default: return letter < 0x80 ? static_cast<char>(letter) : 'a';
    }
  }

  std::string_view text_;
  std::string signs_;
  std::vector<std::size_t> ends_;
};

std::size_t skip(std::string_view signs, std::size_t from, std::string_view skipped) {
  return std::min(signs.find_first_not_of(skipped, from), signs.size());
}

std::size_t numbers_in(std::string_view signs) {
  std::size_t count = 0;
  for (std::size_t at = signs.find('0'); at != nowhere; at = signs.find('0', skip(signs, at, "0"))) ++count;
  return count;
}

// The length of three numbers with one sign between them, as in 14/3/26 and "2026. 3. 14"; or 0.
std::size_t date_length(std::string_view signs) {
  std::size_t at = skip(signs, 0, "0");
  if (at == 0 || at == signs.size() || std::string_view("/.-").find(signs[at]) == nowhere) return 0;
  const char between = signs[at];
  for (int part = 0; part < 2; ++part) {
    if (at == signs.size() || signs[at] != between) return 0;
    const std::size_t start = skip(signs, at + 1, " ");
    at = skip(signs, start, "0");
    if (at == start) return 0;
  }
  return at;
}

// Where the first time ends, or 0. Only beside a date is 14.05 a time.
std::size_t time_end(std::string_view signs, bool beside_date) {
  for (const std::string_view time : {"0:00", "0.00", "0 h 00"}) {
    if (const std::size_t at = signs.find(time); at != nowhere) {
      const std::size_t end = at + time.size();
      return end + (signs.substr(end).starts_with(":00") || signs.substr(end).starts_with(".00") ? 3 : 0);
    }
    if (!beside_date) break;
  }
  return 0;
}

// Whether the signs, which may have words among them, are a time; and if so, whether with a date.
std::optional<bool> is_dated_time(std::string_view signs) {
  const std::size_t numbers = numbers_in(signs);
  if (signs.size() > longest_stamp || time_end(signs, numbers >= 4) == 0) return std::nullopt;
  return numbers >= (signs.find("0:00:00") == nowhere ? 4 : 5);
}

std::optional<Stamp> bracketed_stamp(const Shape& shape) {
  const std::size_t close = shape.signs().find(']');
  const std::optional<bool> dated = close == nowhere ? std::nullopt : is_dated_time(shape.signs().substr(0, close));
  return dated ? std::optional(Stamp{shape.text_after(close + 1), *dated}) : std::nullopt;
}

// Words for the time of day may stand on either side of it: "下午3:05", "3:05 da tarde".
std::optional<Stamp> bare_stamp(const Shape& shape) {
  constexpr std::size_t longest_words = 20;
  const std::string_view signs = shape.signs();
  const std::size_t date = date_length(signs);
  const std::size_t dash = signs.find(" - ", date);
  const std::size_t time = time_end(signs.substr(date, std::min(dash - date, longest_words)), date > 0);
  if (time == 0 || (date == 0 && signs.find_first_not_of("0/.-, ") < signs.find("0:00"))) return std::nullopt;
  const std::size_t end = date + time;
  if (dash == nowhere) return Stamp{shape.text_after(end), date > 0};
  // With no sender after the dash, more than "p.m." before it would be a hand-typed move.
  const std::string_view words = signs.substr(end, dash - end);
  const bool has_sender = shape.text_after(dash + 2).find(':') != nowhere;
  const bool is_time_of_day = words.size() <= (has_sender ? longest_words : 3) && words.find_first_of("0:#") == nowhere;
  return Stamp{shape.text_after(is_time_of_day ? dash + 2 : end), date > 0};
}

bool is_ascii_digit(char byte) { return byte >= '0' && byte <= '9'; }

}  // namespace

bool may_have_stamp(std::string_view line) {
  // A time has a sign with a digit on each side. Beyond ASCII, any letter may be a digit.
  const auto may_be_digit = [](char byte) { return is_ascii_digit(byte) || static_cast<unsigned char>(byte) >= 0x80; };
  for (const char sign : {':', '.'}) {
    for (std::size_t at = line.find(sign, 1); at != nowhere && at + 1 < line.size(); at = line.find(sign, at + 1)) {
      if (may_be_digit(line[at - 1]) && may_be_digit(line[at + 1])) return true;
    }
  }
  for (std::size_t at = line.find("h ", 2); at != nowhere; at = line.find("h ", at + 1)) {
    if (line[at - 1] == ' ' && is_ascii_digit(line[at - 2])) return true;
  }
  return false;
}

std::optional<Stamp> leading_stamp(std::string_view line) {
  const Shape shape(line);
  if (shape.signs().starts_with('[')) return bracketed_stamp(shape);
  return shape.signs().starts_with('0') ? bare_stamp(shape) : std::nullopt;
}

std::optional<Stamp> closing_stamp(std::string_view line) {
  constexpr std::string_view long_dash = "—";
  line = trimmed(line);
  const bool bracketed = line.ends_with(']') || line.ends_with("]:");
  const std::size_t start = bracketed ? line.rfind('[') : line.rfind(long_dash);
  if (start == nowhere) return std::nullopt;
  const Shape shape(line.substr(start));
  const std::optional<bool> dated = is_dated_time(shape.signs());
  if (!dated) return std::nullopt;
  const std::string_view sender = trimmed(line.substr(0, start));
  if (!bracketed) return Stamp{sender, date_length(shape.signs().substr(shape.signs().find('0'))) > 0};
  for (const std::string_view comma : {",", "،"}) {
    if (sender.ends_with(comma)) return Stamp{sender.substr(0, sender.size() - comma.size()), *dated};
  }
  return std::nullopt;
}

}  // namespace qalaa
