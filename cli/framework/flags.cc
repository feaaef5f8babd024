#include "cli/framework/flags.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "replay/core/unicode.h"
#include "replay/host/failure.h"

namespace qalaa {

std::optional<std::uint64_t> whole_number(std::string_view text) {
  std::string digits;
  for (const char32_t letter : code_points(text)) {
    if (digit_value(letter) < 0) return std::nullopt;
    digits += static_cast<char>('0' + digit_value(letter));
  }
  std::uint64_t number = 0;
  const std::errc error = std::from_chars(digits.data(), digits.data() + digits.size(), number).ec;
  return error == std::errc() ? std::optional(number) : std::nullopt;
}

bool Flag::names_files() const {
  constexpr auto paths =
      std::to_array<std::string_view>({"LOG", "FILE", "FOLDER", "JOURNAL", "RULES", "REPORT", "OUT"});
  return std::ranges::count(paths, placeholder) > 0 || placeholder.find('.') < placeholder.find('=');
}

Flag& Flag::or_short(std::string_view letter) {
  short_name = letter;
  return *this;
}

Flag& Flag::required() {
  is_required = true;
  return *this;
}

Flag& Flag::repeatable() {
  is_repeatable = true;
  return *this;
}

Flag& Flag::takes(int least, int most) {
  least_values = least;
  most_values = most;
  return *this;
}

Flag& Flags::operands(std::string_view placeholder, MessageId help, Flag::Receiver receive) {
  return value("", placeholder, help, std::move(receive));
}

const std::string& Flags::operand(std::string_view placeholder, MessageId help) {
  auto& target = keep<std::string>();
  operands(placeholder, help, [&target](const std::string& given) { target = given; }).required();
  return target;
}

const bool& Flags::toggle(std::string_view name, MessageId help) {
  auto& target = keep<bool>();
  toggle(name, help, target);
  return target;
}

Flag& Flags::toggle(std::string_view name, MessageId help, bool& target) {
  return value(name, "", help, [&target](const std::string&) { target = true; });
}

Flag& Flags::value(std::string_view name, std::string_view placeholder, MessageId help, Flag::Receiver receive) {
  return flags_.emplace_back(Flag{std::string(name), std::string(placeholder), help, std::move(receive)});
}

Flag& Flags::values(std::string_view name, std::string_view placeholder, MessageId help, Flag::Receiver receive) {
  return value(name, placeholder, help, std::move(receive)).repeatable();
}

Flag& Flags::text(std::string_view name, std::string_view placeholder, MessageId help, std::string& target) {
  return value(name, placeholder, help, [&target, flag = std::string(name)](const std::string& given) {
    if (given.empty()) throw Failure("call.missing-value"_msg, {{"flag", flag}});
    target = given;
  });
}

Flag& Flags::choice(std::string_view name, MessageId help, std::vector<std::string> choices, std::string& target) {
  const std::string all = fmt::format("{}", fmt::join(choices, "|"));
  const std::string flag_name(name.empty() ? "qalaa" : name);
  Flag& flag = value(name, all, help, [&target, choices, all, flag_name](const std::string& given) {
    if (std::ranges::find(choices, given) == choices.end()) {
      const std::string guess = nearest(given, choices).value_or("");
      throw Failure("call.bad-choice"_msg,
                    {{"flag", flag_name}, {"value", given}, {"choices", all}, {"nearest", guess}});
    }
    target = given;
  });
  flag.choices = std::move(choices);
  return flag;
}

Flag& Flags::number(std::string_view name, MessageId help, std::uint64_t least, std::uint64_t most,
                    std::function<void(std::uint64_t)> receive) {
  return value(
      name, "N", help, [least, most, take = std::move(receive), flag = std::string(name)](const std::string& given) {
        const std::optional<std::uint64_t> number = whole_number(given);
        if (!number || *number < least || *number > most) {
          const bool open_ended = most > std::numeric_limits<std::int32_t>::max() - 1;
          throw Failure(
              open_ended && !(number && *number > most) ? "call.bad-number"_msg : "call.bad-bounded-number"_msg,
              {{"flag", flag}, {"value", given}, {"least", least}, {"most", std::to_string(most)}});
        }
        take(*number);
      });
}

}  // namespace qalaa
