// Everything about the rules that can be changed, each declared once. Flags, files, the schema's reader and writer,
// JSON, fingerprints and the rule sheet all follow from this table.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <variant>

#include "engine/rules.h"

namespace qalaa {

struct Setting {
  using Target = std::variant<Option, int Points::*, std::optional<int> Points::*, int SetUp::*>;
  struct Range {
    int least = 0;
    int most = 1;

    constexpr bool contains(int value) const { return value >= least && value <= most; }
  };

  std::string_view name;
  std::uint32_t field = 0;  // Its number in the schema's Rules message.
  Target target;            // Where Rules keeps it, with its standard value. An option's value is 0 or 1.
  Range range;
  std::array<std::string_view, 2> clauses{};  // The one that it changes, and perhaps a second.

  bool is_option() const { return std::holds_alternative<Option>(target); }
  // Whether it changes who sits or what is dealt, so that a game played without it cannot be judged with it.
  bool is_set_up() const { return std::holds_alternative<int SetUp::*>(target); }
  bool changes(std::string_view clause) const { return clause == clauses[0] || clause == clauses[1]; }

  int value_in(const Rules& rules) const;
  void set_in(Rules& rules, int value) const;
  // The value that it would have in these rules if they did not name it.
  int standard_in(const Rules& rules) const;
  bool departs_in(const Rules& rules) const { return value_in(rules) != standard_in(rules); }
};

// The field of the schema's Rules message that is no setting.
inline constexpr std::uint32_t house_rules_field = 33;

// In the order of the schema's fields.
std::span<const Setting> all_settings();
const Setting& setting_of(Option option);

}  // namespace qalaa
