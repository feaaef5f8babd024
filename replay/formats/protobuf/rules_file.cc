#include "replay/formats/protobuf/rules_file.h"

#include <algorithm>
#include <filesystem>
#include <sstream>

#include "replay/formats/json/json.h"
#include "replay/formats/protobuf/text_format.h"
#include "replay/formats/protobuf/wire.h"
#include "replay/formats/text/encoding.h"
#include "replay/formats/text/lines.h"
#include "replay/formats/text/values.h"
#include "replay/host/failure.h"

namespace qalaa {
namespace {

tl::unexpected<Problem> at_setting(const Setting& setting, const Transcoded& file, Problem problem) {
  problem.place.line = file.setting_lines.at(setting.field);
  return tl::unexpected(std::move(problem));
}

// Several settings make a set-up unplayable together. The place given is the last one that alone could cure it.
Result<Rules> if_playable(const Rules& rules, const Transcoded& file) {
  const Result<> playable = check_playable(rules);
  if (playable) return rules;
  Problem problem = playable.error();
  for (const RuleChange& change : changes_between({}, rules)) {
    Rules without = rules;
    change.setting.set_in(without, change.setting.standard_in(rules));
    if (why_unplayable(without) != why_unplayable(rules))
      problem.place.line = std::max(problem.place.line, file.setting_lines.at(change.setting.field));
  }
  return tl::unexpected(std::move(problem));
}

Result<Rules> rules_in(const Transcoded& file) {
  Rules rules;
  for (wire::Cursor cursor(file.wire); cursor.more();) {
    const std::uint32_t field = wire::field_of(cursor.key());
    if (field == house_rules_field) {
      if (const Result<> added = add_house_rule(rules.house_rules, cursor.bytes()); !added)
        return tl::unexpected(added.error());
      continue;
    }
    const Setting& setting = *std::ranges::find(all_settings(), field, &Setting::field);
    const Result<RuleChange> change = change_of(setting, static_cast<int>(cursor.number()));
    if (!change) return at_setting(setting, file, change.error());
    setting.set_in(rules, change->value);
  }
  return if_playable(rules, file);
}

// libprotobuf stops at the token after a mistake, and says nothing of settings. A line by itself tells more.
Problem first_bad_line(const std::string& text) {
  Problem problem{"rules-file.syntax"_msg};
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    ++problem.place.line;
    if (transcode_text_rules(line)) continue;
    problem.place.text = trimmed(line);
    std::string change(trimmed(std::string_view(line).substr(0, line.find('#'))));
    std::ranges::replace(change, ':', '=');
    const Result<RuleChange> read = parse_rule_change(change);
    if (!read && std::ranges::count(change, '=') == 1) return {read.error().id, read.error().args, problem.place};
    break;
  }
  return problem;
}

}  // namespace

Result<Rules> parse_rules(const std::string& text) {
  const bool is_json = trimmed(text).starts_with('{');
  Result<Rules> rules = (is_json ? transcode_json(text, "Rules", 1) : transcode_text_rules(text)).and_then(rules_in);
  if (!rules && rules.error().id == "text-format.syntax"_msg) return tl::unexpected(first_bad_line(text));
  return rules;
}

Rules load_rules(const std::string& path) {
  if (path == "standard") return {};
  try {
    return required(
        parse_rules(as_narrow_text(Input::open(path)).read_rest(max_line_bytes, {"rules-file.too-large"_msg})));
  } catch (const Failure& failure) {
    throw failure.in_file(path);
  }
}

RuleChoice rules_named(const std::string& name) {
  std::error_code ignored;
  if (name == "standard" || name == "-" || name.find_first_of("./") != std::string::npos ||
      std::filesystem::exists(name, ignored))
    return {load_rules(name)};
  RuleChoice choice;
  for (const std::string_view item : list_items(name)) choice.changes.push_back(required(parse_rule_change(item)));
  return choice;
}

}  // namespace qalaa
