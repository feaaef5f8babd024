#include "replay/core/settings.h"

#include <algorithm>
#include <utility>

#include "replay/core/ascii.h"
#include "replay/core/unicode.h"

namespace qalaa {
namespace {

std::string_view without_spaces(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

tl::unexpected<Problem> out_of_range(const Setting& setting, std::string_view value) {
  return refusal(
      "setting.out-of-range"_msg,
      {{"name", setting.name}, {"value", value}, {"least", setting.range.least}, {"most", setting.range.most}});
}

Result<int> switch_value(const Setting& setting, std::string_view text) {
  if (text == "true" || text == "on" || text == "yes" || text == "1") return 1;
  if (text == "false" || text == "off" || text == "no" || text == "0") return 0;
  return refusal("setting.not-a-switch"_msg, {{"name", setting.name}, {"value", text}});
}

Result<int> number_value(const Setting& setting, std::string_view text) {
  if (const std::optional<int> number = number_in<int>(text)) return *number;
  return out_of_range(setting, text);
}

tl::unexpected<Problem> too_many_house_rules() {
  return refusal(ProblemKind::Limit, "house-rule.too-many"_msg, {{"most", HouseRules::most}});
}

// Zero-width spaces and direction marks.
bool is_invisible(char32_t letter) {
  return (letter >= 0x200B && letter <= 0x200F) || (letter >= 0x202A && letter <= 0x202E) ||
         (letter >= 0x2060 && letter <= 0x2069) || letter == 0x061C || letter == 0xFEFF;
}

// What keyboards and word processors put for a rule's digits and signs.
std::string in_ascii(std::string_view text) {
  std::string plain;
  for (const char32_t letter : code_points(text)) {
    if (const int digit = digit_value(letter); digit >= 0) {
      plain += static_cast<char>('0' + digit);
    } else if (std::u32string_view(U"\u00A0\u202F\u2009\u3000").find(letter) != std::u32string_view::npos) {
      plain += ' ';
    } else if (letter == U'≤' || letter == U'≥') {
      plain += letter == U'≤' ? "<=" : ">=";
    } else if (letter == U'−' || letter == U'–') {
      plain += '-';
    } else if (!is_invisible(letter)) {
      append_utf8(plain, letter);
    }
  }
  // As a spreadsheet writes a whole number.
  for (std::size_t point = 0; (point = (plain + " ").find(".0 ")) != std::string::npos;) plain.erase(point, 2);
  for (std::size_t sign = 0; (sign = plain.find("==")) != std::string::npos;) plain.erase(sign, 1);
  return plain;
}

tl::unexpected<Problem> problem_of(const HouseRuleError& error, std::string_view text) {
  using Reason = HouseRuleError::Reason;
  if (error.reason == Reason::TooLong)
    return refusal(ProblemKind::Limit, "house-rule.too-long"_msg, {{"most", HouseRule::longest}});
  const std::vector<std::string> words(error.expected.begin(), error.expected.end());
  std::string expected;
  for (const std::string& word : words) expected += (expected.empty() ? "" : " | ") + word;
  const Args args{{"rule", text},
                  {"at", error.offset + 1},
                  {"word", error.word},
                  {"expected", expected},
                  {"nearest", nearest(error.word, words).value_or("")}};
  if (error.reason == Reason::NoTarget) return refusal("house-rule.no-target"_msg, args);
  if (expected == "0") return refusal("house-rule.number"_msg, args);
  return refusal(error.word.empty() ? "house-rule.unfinished"_msg : "house-rule.word"_msg, args);
}

}  // namespace

Result<HouseRule> parse_house_rule(std::string_view text) {
  const std::string plain = in_ascii(without_spaces(text.substr(0, text.find('#'))).substr(0, 4 * HouseRule::longest));
  std::variant<HouseRule, HouseRuleError> read = read_house_rule(plain);
  if (const auto* error = std::get_if<HouseRuleError>(&read)) return problem_of(*error, plain);
  return std::move(*std::get_if<HouseRule>(&read));
}

Result<> add_house_rule(HouseRules& rules, std::string_view text) {
  if (rules.all().size() >= HouseRules::most) return too_many_house_rules();
  return parse_house_rule(text).map([&rules](HouseRule rule) { rules = rules.with(std::move(rule)); });
}

Result<Setting> setting_named(std::string_view name) {
  std::vector<std::string> names;
  for (const Setting& setting : all_settings()) {
    if (setting.name == name) return setting;
    names.emplace_back(setting.name);
  }
  if (name.starts_with("house") || name.starts_with("bar ") || name.starts_with("add "))
    return refusal("setting.is-house-rule"_msg, {{"name", name}});
  return refusal("setting.unknown"_msg, {{"name", name}, {"nearest", nearest(name, names).value_or("")}});
}

Result<RuleChange> change_of(const Setting& setting, int value) {
  if (!setting.range.contains(value)) return out_of_range(setting, std::to_string(value));
  return RuleChange{setting, value};
}

Result<> check_playable(const Rules& rules) {
  const std::optional<Unplayable> why = why_unplayable(rules);
  if (!why) return {};
  const SetUp& set_up = rules.set_up;
  switch (*why) {
    case Unplayable::EmptyHands: return refusal("set-up.empty-hands"_msg);
    case Unplayable::CastleTooLarge:
      return refusal("set-up.castle-too-large"_msg, {{"cards", set_up.castle_size()}, {"most", largest_castle}});
    case Unplayable::CastleTooSmall:
      return refusal("set-up.castle-too-small"_msg, {{"cards", set_up.castle_size()}, {"arms", set_up.safw_arms}});
    case Unplayable::PartnerNeedsTeams: return refusal("set-up.partner-needs-teams"_msg);
    case Unplayable::TooManyHouseRules: return too_many_house_rules();
    case Unplayable::TeamsNeedFour: break;
  }
  return refusal("set-up.teams-need-four"_msg, {{"players", set_up.players}});
}

Result<RuleChange> parse_rule_change(std::string_view text) {
  const std::size_t equals = text.find('=');
  const Result<Setting> setting = setting_named(without_spaces(text.substr(0, equals)));
  if (!setting) return tl::unexpected(setting.error());
  if (equals == std::string_view::npos && setting->is_option()) return RuleChange{*setting, 1};
  const std::string_view value = equals == std::string_view::npos ? "" : without_spaces(text.substr(equals + 1));
  return (setting->is_option() ? switch_value(*setting, value) : number_value(*setting, in_ascii(value)))
      .and_then([&](int number) { return change_of(*setting, number); });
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
  // One change can bring another with it, as naqsh_points does development_points.
  Rules so_far = from;
  for (const Setting& setting : all_settings()) {
    if (setting.value_in(so_far) == setting.value_in(to)) continue;
    changes.push_back({setting, setting.value_in(to)});
    setting.set_in(so_far, changes.back().value);
  }
  return changes;
}

Rules RuleChoice::applied_to(const Rules& own) const {
  Rules rules = replacement.value_or(own);
  for (const RuleChange& change : changes) change.setting.set_in(rules, change.value);
  if (rules.house_rules.empty()) {
    rules.house_rules = house_rules;
    return rules;
  }
  const HouseRules had = rules.house_rules;
  for (const HouseRule& rule : house_rules.all()) {
    if (std::ranges::count(had.all(), rule) == 0) rules.house_rules = rules.house_rules.with(rule);
  }
  return rules;
}

}  // namespace qalaa
