// Settings by name, as `--set` and score sheets give them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/settings.h"
#include "replay/core/problem.h"

namespace qalaa {

struct RuleChange {
  Setting setting;
  int value = 0;
};

// A mistake names the nearest setting.
Result<Setting> setting_named(std::string_view name);
// Refuses a value outside the setting's range.
Result<RuleChange> change_of(const Setting& setting, int value);
// Refuses rules that no game can be played by, and says why.
Result<> check_playable(const Rules& rules);

// Reads "must_defend", "must_defend=false" or "base_points=7".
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

  bool empty() const { return !replacement && changes.empty(); }
  // To judge a game by them, see choose_rules() in fit.h.
  Rules applied_to(const Rules& own) const;
};

}  // namespace qalaa
