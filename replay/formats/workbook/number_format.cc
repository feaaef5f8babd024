#include "replay/formats/workbook/number_format.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <span>

#include "replay/core/ascii.h"

namespace qalaa {
namespace {

using Part = NumberFormat::Part;
using Section = NumberFormat::Section;

constexpr char general_sign = 'g';
constexpr char half_day_sign = 'a';
constexpr char minute_sign = 'n';
constexpr char unsupported_sign = '!';

bool is_one_of(char sign, std::string_view signs) { return sign != 0 && signs.find(sign) != std::string_view::npos; }
bool is_digit_place(const Part& part) { return is_one_of(part.sign, "0#?"); }
bool is_date_part(const Part& part) { return is_one_of(part.sign, "ymdhsn"); }

std::string_view take(std::string_view& code, std::size_t count) {
  const std::string_view taken = code.substr(0, count);
  code.remove_prefix(taken.size());
  return taken;
}

bool take_word(std::string_view& code, std::string_view word) {
  return lower_case(code.substr(0, word.size())) == word && !take(code, word.size()).empty();
}

std::string_view take_until(std::string_view& code, char end) {
  const std::string_view inside = take(code, code.find(end));
  take(code, 1);
  return inside;
}

// A colour shows nothing, and [$€-407] its currency.
Part bracketed_part(std::string_view inside) {
  if (inside.starts_with('$')) return {0, std::string(inside.substr(1, inside.find('-') - 1))};
  const bool is_elapsed_time = inside.find_first_not_of("hHmMsS") == std::string_view::npos;
  return {is_elapsed_time || inside.find_first_of("<>=") == 0 ? unsupported_sign : '\0'};
}

Part take_part(std::string_view& code) {
  if (take_word(code, "general")) return {general_sign};
  if (take_word(code, "am/pm") || take_word(code, "a/p")) return {half_day_sign};
  if (take_word(code, "e+") || take_word(code, "e-")) return {unsupported_sign};
  const char first = take(code, 1).front();
  const char sign = lower_case(first);
  if (sign == '"') return {0, std::string(take_until(code, '"'))};
  if (sign == '[') return bracketed_part(take_until(code, ']'));
  if (sign == '\\') return {0, std::string(take(code, 1))};
  if (sign == '@') return {general_sign};
  if (sign == '_' || sign == '*') {
    // Padding as wide as the next letter, however many bytes that has.
    take(code, 1);
    while (!code.empty() && (static_cast<unsigned char>(code.front()) & 0xC0U) == 0x80U) take(code, 1);
    return {};
  }
  Part part{is_one_of(sign, "ymdhs0#?.,%/") ? sign : '\0', std::string(1, first)};
  while (is_date_part(part) && !code.empty() && lower_case(code.front()) == sign) part.text += take(code, 1);
  return part;
}

// An "m" is minutes just after the hours or just before the seconds.
void mark_minutes(Section& section) {
  Part* previous = nullptr;
  for (Part& part : section) {
    if (!is_date_part(part)) continue;
    if (previous != nullptr && previous->sign == 'h' && part.sign == 'm' && part.text.size() <= 2)
      part.sign = minute_sign;
    if (previous != nullptr && previous->sign == 'm' && part.sign == 's') previous->sign = minute_sign;
    previous = &part;
  }
}

bool has_sign(const Section& section, char sign) { return std::ranges::count(section, sign, &Part::sign) > 0; }

// Spreadsheet programs keep fifteen digits.
std::string in_general(double number) { return fmt::format("{:.15G}", number); }

std::string date_part(const Part& part, std::chrono::sys_days day, unsigned seconds, bool half_days) {
  constexpr auto months =
      std::to_array<std::string_view>({"January", "February", "March", "April", "May", "June", "July", "August",
                                       "September", "October", "November", "December"});
  constexpr auto weekdays =
      std::to_array<std::string_view>({"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"});
  const std::chrono::year_month_day date(day);
  const std::size_t width = part.text.size();
  const auto number = [width](unsigned value) { return fmt::format("{:0{}}", value, std::min<std::size_t>(width, 2)); };
  const auto name = [width](std::string_view whole) {
    return std::string(width == 4 ? whole : whole.substr(0, width == 5 ? 1 : 3));
  };
  const unsigned month{date.month()};
  const unsigned hour = seconds / 3600;
  switch (part.sign) {
    case 'y': return width > 2 ? std::to_string(int{date.year()}) : fmt::format("{:02}", int{date.year()} % 100);
    case 'm': return width > 2 ? name(months.at(month - 1)) : number(month);
    case 'd':
      return width > 2 ? name(weekdays.at(std::chrono::weekday(day).c_encoding())) : number(unsigned{date.day()});
    case 'h': return number(half_days ? ((hour + 11) % 12) + 1 : hour);
    case minute_sign: return number(seconds / 60 % 60);
    case 's': return number(seconds % 60);
    case half_day_sign: return hour < 12 ? "AM" : "PM";
    default: return part.text;
  }
}

std::string as_date(const Section& section, double serial, Epoch epoch) {
  constexpr unsigned day_seconds = 86'400;
  const std::optional<std::chrono::sys_days> day = day_of(serial, epoch);
  if (!day) return in_general(serial);
  const auto seconds = static_cast<unsigned>(std::lround((serial - std::floor(serial)) * day_seconds));
  std::string text;
  for (const Part& part : section)
    text += date_part(part, *day, std::min(seconds, day_seconds - 1), has_sign(section, half_day_sign));
  return text;
}

// The digits fill their places from the right, and the first place takes any that are left over.
std::string whole_part(std::span<const Part> parts, std::string digits, bool grouped) {
  const auto first = std::ranges::find_if(parts, is_digit_place);
  std::string text;
  int count = 0;
  const auto add_digit = [&] {
    if (grouped && count > 0 && count % 3 == 0) text.insert(0, ",");
    ++count;
    text.insert(0, 1, digits.empty() ? '0' : digits.back());
    if (!digits.empty()) digits.pop_back();
  };
  while (first == parts.end() && !digits.empty()) add_digit();
  for (auto part = parts.end(); part != parts.begin();) {
    --part;
    if (!is_digit_place(*part) && part->sign != ',') text.insert(0, part->text);
    if (is_digit_place(*part) && (part->sign == '0' || !digits.empty())) add_digit();
    while (part == first && !digits.empty()) add_digit();
  }
  return text;
}

std::string fraction_part(std::span<const Part> parts, std::string_view digits) {
  std::string text;
  for (const Part& part : parts) {
    if (!is_digit_place(part)) {
      text += part.sign == ',' ? "" : part.text;
      continue;
    }
    if (part.sign == '0' || digits.find_first_not_of('0') != std::string_view::npos) text += digits.front();
    digits.remove_prefix(1);
  }
  return text;
}

std::string as_number(const Section& section, double number) {
  if (std::ranges::none_of(section, is_digit_place)) {
    std::string text;
    for (const Part& part : section) text += part.sign == general_sign ? in_general(number) : part.text;
    return text;
  }
  // A comma between digits groups them, and one after them counts in thousands.
  const auto point = std::ranges::find(section, '.', &Part::sign);
  bool grouped = false;
  for (auto part = section.begin(); part != section.end(); ++part) {
    const bool before_digits = std::any_of(part, part < point ? point : section.end(), is_digit_place);
    if (part->sign == '%') number *= 100;
    if (part->sign == ',' && before_digits) grouped = true;
    if (part->sign == ',' && !before_digits) number /= 1000;
  }
  const auto places = static_cast<int>(std::count_if(point, section.end(), is_digit_place));
  // A half is rounded up, though as a double it may be a hair below one.
  std::string digits = fmt::format("{:.{}f}", number * (1 + 4e-16), places);
  const std::string fraction = digits.substr(digits.size() - static_cast<std::size_t>(places));
  digits.resize(std::min(digits.find('.'), digits.size()));
  return whole_part({section.begin(), point}, digits == "0" ? "" : digits, grouped) +
         fraction_part({point, section.end()}, fraction);
}

}  // namespace

std::optional<std::chrono::sys_days> day_of(double serial, Epoch epoch) {
  using namespace std::chrono;
  constexpr double after_year_9999 = 2'958'466;
  if (!(serial >= 0 && serial < after_year_9999)) return std::nullopt;
  const days count(static_cast<int>(serial));
  if (epoch == Epoch::From1904) return sys_days(1904y / January / 1) + count;
  // Day 60 is 29 February 1900, which never was.
  return sys_days(1899y / December / (serial < 60 ? 31 : 30)) + count;
}

NumberFormat::NumberFormat(std::string_view code) {
  constexpr std::size_t longest_code = 255;
  if (code.empty() || code.size() > longest_code) return;
  sections_.emplace_back();
  while (!code.empty()) {
    if (take_word(code, ";")) {
      sections_.emplace_back();
    } else {
      sections_.back().push_back(take_part(code));
    }
  }
  is_date_ = std::ranges::any_of(sections_.front(), is_date_part);
  const auto is_unsupported = [this](const Section& section) {
    return has_sign(section, unsupported_sign) || (!is_date_ && has_sign(section, '/'));
  };
  if (std::ranges::any_of(sections_, is_unsupported)) *this = {};
  if (is_date_) mark_minutes(sections_.front());
}

NumberFormat NumberFormat::built_in(std::uint32_t id) {
  static const std::map<std::uint32_t, std::string_view> codes{{1, "0"},
                                                               {2, "0.00"},
                                                               {3, "#,##0"},
                                                               {4, "#,##0.00"},
                                                               {9, "0%"},
                                                               {10, "0.00%"},
                                                               {14, "yyyy-mm-dd"},
                                                               {15, "d-mmm-yy"},
                                                               {16, "d-mmm"},
                                                               {17, "mmm-yy"},
                                                               {18, "h:mm AM/PM"},
                                                               {19, "h:mm:ss AM/PM"},
                                                               {20, "h:mm"},
                                                               {21, "h:mm:ss"},
                                                               {22, "yyyy-mm-dd h:mm"},
                                                               {37, "#,##0;(#,##0)"},
                                                               {38, "#,##0;(#,##0)"},
                                                               {39, "#,##0.00;(#,##0.00)"},
                                                               {40, "#,##0.00;(#,##0.00)"},
                                                               {45, "mm:ss"}};
  const bool is_asian_date = (id >= 27 && id <= 36) || (id >= 50 && id <= 58) || (id >= 71 && id <= 81);
  const auto code = codes.find(is_asian_date ? 14 : id);
  return code == codes.end() ? NumberFormat() : NumberFormat(code->second);
}

std::string NumberFormat::shown(double number, Epoch epoch) const {
  if (sections_.empty() || !(std::abs(number) < 1e15)) return in_general(number);
  if (is_date_) return as_date(sections_.front(), number, epoch);
  if (number == 0 && sections_.size() > 2) return as_number(sections_[2], 0);
  if (number >= 0) return as_number(sections_[0], std::abs(number));
  return sections_.size() > 1 ? as_number(sections_[1], -number) : "-" + as_number(sections_[0], -number);
}

}  // namespace qalaa
