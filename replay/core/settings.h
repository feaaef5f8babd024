// Options and point values by name, as `--set` and score sheets give them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/rules.h"
#include "replay/core/problem.h"

namespace qalaa {

// One thing about the rules that can be changed. An option's value is 0 or 1.
struct Setting {
  std::string_view name;
  std::variant<Option, int Points::*> target;

  bool is_option() const { return std::holds_alternative<Option>(target); }
  int value_in(const Rules& rules) const;
  void set_in(Rules& rules, int value) const;
};

// In the order of the schema's fields.
std::span<const Setting> all_settings();

struct RuleChange {
  Setting setting;
  int value = 0;
};

// Reads "must_defend", "must_defend=false" or "base_points=7". A mistake names the nearest setting.
Result<RuleChange> parse_rule_change(std::string_view text);
// The form that parse_rule_change reads.
std::string to_string(const RuleChange& change);
// Every departure from the standard rules, as a `rules:` line lists them.
std::string to_string(const Rules& rules);
// What has to be set to get from one set of rules to the other.
std::vector<RuleChange> changes_between(const Rules& from, const Rules& to);

// Which rules judge a game: its own or a replacement, and then single changes.
struct RuleChoice {
  std::optional<Rules> replacement{};
  std::vector<RuleChange> changes{};

  Rules applied_to(const Rules& own) const;
};

}  // namespace qalaa
