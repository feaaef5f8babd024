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
// Reads "bar salam if salam by me >= 2". A mistake has its place in the text and the nearest word.
Result<HouseRule> parse_house_rule(std::string_view text);
// Reads one and adds it, unless there are too many. Whether `partner` has its teams is for check_playable().
Result<> add_house_rule(HouseRules& rules, std::string_view text);
// The form that parse_rule_change reads.
std::string to_string(const RuleChange& change);
// The settings that depart from the standard rules, as a `rules:` line lists them. House rules are not among them.
std::string to_string(const Rules& rules);
// The settings that have to be set to get from one set of rules to the other.
std::vector<RuleChange> changes_between(const Rules& from, const Rules& to);

// Which rules judge a game: its own or a replacement, then single changes, and further house rules.
struct RuleChoice {
  std::optional<Rules> replacement{};
  std::vector<RuleChange> changes{};
  HouseRules house_rules{};  // One that the game has already is not added again.

  bool empty() const { return !replacement && changes.empty() && house_rules.empty(); }
  // To judge a game by them, see choose_rules() in fit.h.
  Rules applied_to(const Rules& own) const;
};

}  // namespace qalaa
