#include "replay/core/settings.h"

#include <charconv>

#include "engine/codes.h"
#include "replay/core/problem.h"
#include "replay/core/unicode.h"

namespace qalaa {
namespace {

std::string_view without_spaces(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

Result<Setting> setting_named(std::string_view name) {
  std::vector<std::string> names;
  for (const Setting& setting : all_settings()) {
    if (setting.name == name) return setting;
    names.emplace_back(setting.name);
  }
  return refusal("setting.unknown"_msg, {{"name", name}, {"nearest", nearest(name, names).value_or("")}});
}

Result<int> switch_value(const Setting& setting, std::string_view text) {
  if (text == "true" || text == "on" || text == "yes" || text == "1") return 1;
  if (text == "false" || text == "off" || text == "no" || text == "0") return 0;
  return refusal("setting.not-a-switch"_msg, {{"name", setting.name}, {"value", text}});
}

Result<int> points_value(const Setting& setting, std::string_view text) {
  int points = -1;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), points);
  if (error == std::errc() && end == text.data() + text.size() && points >= 0 && points <= Points::most) return points;
  return refusal("setting.bad-points"_msg, {{"name", setting.name}, {"value", text}, {"most", Points::most}});
}

}  // namespace

int Setting::value_in(const Rules& rules) const {
  if (is_option()) return rules.has(std::get<Option>(target)) ? 1 : 0;
  return rules.points.*std::get<int Points::*>(target);
}

void Setting::set_in(Rules& rules, int value) const {
  if (is_option()) {
    rules.options.set(std::get<Option>(target), value != 0);
  } else {
    rules.points.*std::get<int Points::*>(target) = value;
  }
}

std::span<const Setting> all_settings() {
  static const std::vector<Setting> settings = [] {
    std::vector<Setting> all;
    all.reserve(all_options.size() + 3);
    for (const Option option : all_options) all.push_back({code_of(option), option});
    all.push_back({"base_points", &Points::base});
    all.push_back({"naqsh_points", &Points::naqsh});
    all.push_back({"safw_points", &Points::safw});
    return all;
  }();
  return settings;
}

Result<RuleChange> parse_rule_change(std::string_view text) {
  const std::size_t equals = text.find('=');
  const Result<Setting> setting = setting_named(without_spaces(text.substr(0, equals)));
  if (!setting) return tl::unexpected(setting.error());
  if (equals == std::string_view::npos && setting->is_option()) return RuleChange{*setting, 1};
  const std::string_view value = equals == std::string_view::npos ? "" : without_spaces(text.substr(equals + 1));
  return (setting->is_option() ? switch_value(*setting, value) : points_value(*setting, value)).map([&](int number) {
    return RuleChange{*setting, number};
  });
}

std::string to_string(const RuleChange& change) {
  const std::string name(change.setting.name);
  if (change.setting.is_option()) return change.value != 0 ? name : name + "=false";
  return name + "=" + std::to_string(change.value);
}

std::string to_string(const Rules& rules) {
  std::string text;
  for (const RuleChange& change : changes_between({}, rules)) text += (text.empty() ? "" : ", ") + to_string(change);
  return text;
}

std::vector<RuleChange> changes_between(const Rules& from, const Rules& to) {
  std::vector<RuleChange> changes;
  for (const Setting& setting : all_settings()) {
    if (setting.value_in(from) != setting.value_in(to)) changes.push_back({setting, setting.value_in(to)});
  }
  return changes;
}

Rules RuleChoice::applied_to(const Rules& own) const {
  Rules rules = replacement.value_or(own);
  for (const RuleChange& change : changes) change.setting.set_in(rules, change.value);
  return rules;
}

}  // namespace qalaa
