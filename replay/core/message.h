// Things to tell the user, as data. The words for each id are in a folder named texts, in every language.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "engine/types.h"

namespace qalaa {

struct MessageId {
  std::string_view key;

  constexpr bool operator==(const MessageId&) const = default;
};

// A test finds every use of this suffix, and checks that its text exists.
constexpr MessageId operator""_msg(const char* key, std::size_t length) { return {{key, length}}; }

// Words that have already been made safe to show. A plain string is treated as the user's own text.
struct Phrase {
  std::string text;

  bool operator==(const Phrase&) const = default;
};

// An errno value, to be put into words.
enum class SystemError : int {};  // NOLINT(performance-enum-size): errno is an int.

// The value of one {placeholder}. The one named "count" also chooses the plural form.
struct Arg {
  using Value = std::variant<std::int64_t, std::string, Phrase, MessageId, SystemError, Colour, Kind, Card, Action>;

  Arg(std::string_view placeholder, Value given) : name(placeholder), value(std::move(given)) {}
  Arg(std::string_view placeholder, std::integral auto number)
      : name(placeholder), value(static_cast<std::int64_t>(number)) {}
  Arg(std::string_view placeholder, std::same_as<std::string_view> auto text)
      : name(placeholder), value(std::string(text)) {}

  std::string_view name;
  Value value;
};
using Args = std::vector<Arg>;

}  // namespace qalaa
