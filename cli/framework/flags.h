#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "replay/core/problem.h"

namespace qalaa {

// In Latin or Arabic digits.
std::optional<std::uint64_t> whole_number(std::string_view text);

// One flag, or a command's operands. The parser, the help, the man page and the completions all read these.
struct Flag {
  using Receiver = std::function<void(const std::string&)>;

  std::string name;         // "--output"; empty for the operands.
  std::string placeholder;  // "FILE"; empty for a flag that takes no value.
  MessageId help;
  Receiver receive;  // Called once for each value. It throws Failure for a bad one.
  std::string short_name{};
  std::vector<std::string> choices{};
  bool is_required = false;
  bool is_repeatable = false;
  // How many values follow it. `receive` gets each of them, or an empty one if there are none.
  int least_values = 1;
  int most_values = 1;
  std::vector<std::string> given{};  // What this call gave it.

  // Whether its placeholder stands for a path: LOG, FILE, FOLDER, JOURNAL, RULES, REPORT, OUT, or one with a dot.
  bool names_files() const;

  Flag& or_short(std::string_view letter);
  Flag& required();
  Flag& repeatable();
  Flag& takes(int least, int most);
};

enum class Need : std::uint8_t { Required, Optional };

// What is left of a call when each flag has been given its values.
struct SplitCall {
  std::vector<std::string> operands{};
  std::optional<Problem> mistake{};
};

// What a command accepts. A flag that is returned, for `.required()` and the like, lasts until the next is added.
// A value that is returned is kept here, and filled in before the command runs.
// Values arrive in the order in which the flags were declared.
class Flags {
 public:
  // A place for a flag's value, which lasts as long as the flags do.
  template <class Value>
  Value& keep(Value initial = {}) {
    return *static_cast<Value*>(kept_.emplace_back(std::make_shared<Value>(std::move(initial))).get());
  }
  // Keeps a group of flags, such as RuleFlags, and calls its declare(flags, arguments...).
  template <class Group, class... Arguments>
  Group& add(Arguments... arguments) {
    auto& group = keep<Group>();
    group.declare(*this, arguments...);
    return group;
  }

  Flag& operands(std::string_view placeholder, MessageId help, Flag::Receiver receive);
  // The one operand that a command needs.
  const std::string& operand(std::string_view placeholder, MessageId help);
  const bool& toggle(std::string_view name, MessageId help);
  Flag& toggle(std::string_view name, MessageId help, bool& target);
  Flag& value(std::string_view name, std::string_view placeholder, MessageId help, Flag::Receiver receive);
  // One that may be repeated.
  Flag& values(std::string_view name, std::string_view placeholder, MessageId help, Flag::Receiver receive);
  Flag& text(std::string_view name, std::string_view placeholder, MessageId help, std::string& target);
  Flag& choice(std::string_view name, MessageId help, std::vector<std::string> choices, std::string& target);
  // A whole number from `least` to `most`, in Latin or Arabic digits.
  Flag& number(std::string_view name, MessageId help, std::uint64_t least, std::uint64_t most,
               std::function<void(std::uint64_t)> receive);
  // One that may be repeated, and counts from 1.
  Flag& numbers(std::string_view name, MessageId help, std::uint64_t most, std::function<void(std::uint64_t)> receive) {
    return number(name, help, 1, most, std::move(receive)).repeatable();
  }
  template <std::integral Number>
  Flag& number(std::string_view name, MessageId help, Number& target, std::uint64_t least,
               std::uint64_t most = static_cast<std::uint64_t>(std::numeric_limits<Number>::max())) {
    return number(name, help, least, most, [&target](std::uint64_t given) { target = static_cast<Number>(given); });
  }

  // For what only several flags together can get wrong. It is called once every value has arrived.
  void check_last(std::function<void()> check) { last_checks_.push_back(std::move(check)); }

  // Fills in Flag::given, as far as the arguments can be understood. Nothing is received yet.
  SplitCall split(std::span<const std::string> arguments);
  // Hands each flag its values, and returns warnings. Throws Failure for a wrong call.
  std::vector<Problem> deliver(std::span<const std::string> words);

  const std::vector<Flag>& all() const { return flags_; }
  void append(const Flags& more) { flags_.insert(flags_.end(), more.flags_.begin(), more.flags_.end()); }

 private:
  std::vector<Flag> flags_;
  std::vector<std::shared_ptr<void>> kept_;
  std::vector<std::function<void()>> last_checks_;
};

}  // namespace qalaa
