#include "replay/core/rule_difference.h"

#include <algorithm>

#include "replay/core/settings.h"

namespace qalaa {
namespace {

// Calls found(rule, `one` without it, `other` with it) for each house rule that `one` has more often than `other`.
template <class Found>
void for_each_extra(const Rules& one, const Rules& other, Found found) {
  const std::span<const HouseRule> rules = one.house_rules.all();
  for (std::size_t index = 0; index < rules.size(); ++index) {
    const HouseRule& rule = rules[index];
    if (std::ranges::count(rules.first(index), rule) < std::ranges::count(other.house_rules.all(), rule)) continue;
    found(rule, Rules{one.options, one.points, one.set_up, one.house_rules.without(index)},
          Rules{other.options, other.points, other.set_up, other.house_rules.with(rule)});
  }
}

}  // namespace

std::vector<RuleDifference> differences_between(const Rules& before, const Rules& after) {
  std::vector<RuleDifference> all;
  for (const auto& [setting, value] : changes_between(before, after)) {
    RuleDifference& difference = all.emplace_back(RuleDifference{std::string(setting.name), {}, before, after});
    setting.set_in(difference.only_this, value);
    setting.set_in(difference.all_but_this, setting.value_in(before));
  }
  for_each_extra(before, after, [&all](const HouseRule& rule, const Rules& dropped, const Rules& kept) {
    all.push_back({rule.text, rule, dropped, kept});
  });
  for_each_extra(after, before, [&all](const HouseRule& rule, const Rules& left_out, const Rules& added) {
    all.push_back({rule.text, rule, added, left_out});
  });
  return all;
}

}  // namespace qalaa
