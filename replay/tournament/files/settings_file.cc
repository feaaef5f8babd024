#include "replay/tournament/files/settings_file.h"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <limits>
#include <sstream>

#include "replay/core/settings.h"
#include "replay/core/unicode.h"
#include "replay/tournament/files/text_file.h"

namespace qalaa {
namespace {

// A number or a switch as the command line would give it; anything else as the file has it.
std::string plain_value(const toml::node& node) {
  if (node.is_floating_point()) return fmt::format("{}", node.value_or(0.0));
  if (node.is_integer()) return std::to_string(node.value_or(std::int64_t{0}));
  if (node.is_string()) return node.value_or(std::string());
  std::string text;
  if (node.is_boolean()) text = node.value_or(false) ? "true" : "false";
  if (const toml::array* items = node.as_array()) {
    for (const toml::node& item : *items) text += (text.empty() ? "" : ",") + plain_value(item);
  }
  return text;
}

template <class Number>
Result<> read_whole(const toml::node& node, std::int64_t least, std::int64_t most, Number& target) {
  const std::optional<std::int64_t> number = node.value_exact<std::int64_t>();
  if (!number || *number < least || *number > most)
    return refusal("folder.not-a-number"_msg, {{"least", least}, {"most", most}});
  target = static_cast<Number>(*number);
  return {};
}

Result<> read_switch(const toml::node& node, bool& target) {
  if (!node.is_boolean()) return refusal("folder.not-a-switch"_msg);
  target = node.value_or(false);
  return {};
}

Result<> read_system(const toml::node& node, PairingSystem& target) {
  for (const PairingSystem system : {PairingSystem::Rotation, PairingSystem::Swiss}) {
    if (plain_value(node) != code_of(system)) continue;
    target = system;
    return {};
  }
  return refusal("folder.not-a-system"_msg);
}

Result<> read_rules_table(const toml::node& node, Rules& target) {
  if (!node.is_table()) return refusal("folder.rules-not-a-table"_msg);
  for (const auto& [key, value] : *node.as_table()) {
    Result<RuleChange> change = parse_rule_change(fmt::format("{}={}", key.str(), plain_value(value)));
    if (!change) {
      change.error().place.line = key.source().begin.line;
      return tl::unexpected(change.error());
    }
    change->setting.set_in(target, change->value);
  }
  return {};
}

Result<> read_setting(std::string_view key, const toml::node& node, TournamentSettings& settings) {
  if (key == "name") {
    settings.name = plain_value(node);
    return {};
  }
  if (key == "rounds") return read_whole(node, 1, TournamentSettings::most_rounds, settings.rounds);
  if (key == "system") return read_system(node, settings.system);
  if (key == "seed") return read_whole(node, 0, std::numeric_limits<std::int64_t>::max(), settings.seed);
  if (key == "points")
    return PlacePoints::parse(plain_value(node), 2).map([&](PlacePoints read) { settings.points = std::move(read); });
  if (key == "tables_of_three") return read_switch(node, settings.tables_of_three);
  if (key == "results_only") return read_switch(node, settings.results_only);
  if (key == "rules") return read_rules_table(node, settings.rules);
  std::vector<std::string> keys{"name", "rounds", "system", "seed", "points", "tables_of_three", "results_only"};
  for (const Setting& setting : all_settings()) {
    if (setting.name == key) return refusal("folder.rules-not-a-table"_msg);
  }
  return refusal("folder.unknown-setting"_msg, {{"name", key}, {"nearest", nearest(key, keys).value_or("")}});
}

Place place_of_line(const std::string& text, std::uint32_t number) {
  std::istringstream lines(text);
  Place place{.line = number};
  for (std::uint32_t line = 0; line < number && std::getline(lines, place.text);) ++line;
  if (place.text.ends_with('\r')) place.text.pop_back();
  return place;
}

Result<TournamentSettings> parse_settings(const std::string& text) {
  toml::table table;
  try {
    table = toml::parse(text);
  } catch (const toml::parse_error& error) {
    return tl::unexpected(
        Problem{"folder.not-toml"_msg, {{"reason", error.description()}}, {.line = error.source().begin.line}});
  }
  TournamentSettings settings;
  for (const auto& [key, node] : table) {
    if (Result<> read = read_setting(key.str(), node, settings); !read) {
      if (read.error().place.line == 0) read.error().place.line = key.source().begin.line;
      return tl::unexpected(read.error());
    }
  }
  return settings.check().map([&settings] { return settings; });
}

}  // namespace

Result<> TournamentSettings::check() const {
  if (Result<> playable = check_playable(rules); !playable) return playable;
  if (points.places() < table_size()) return refusal("standings.bad-points"_msg, {{"value", points.text()}});
  if (tables_of_three && (table_size() != all_colours.size() || rules.has(Option::Teams)))
    return refusal("folder.no-tables-of-three"_msg);
  return {};
}

Result<TournamentSettings> read_settings(const std::string& path) {
  const std::string text = text_of_file(path);
  return parse_settings(text).map_error([&](const Problem& problem) {
    return Problem{problem.id, problem.args, place_of_line(text, problem.place.line), path};
  });
}

std::string settings_text(const TournamentSettings& settings) {
  std::ostringstream name;
  name << toml::toml_formatter(toml::value<std::string>(settings.name), toml::format_flags::allow_unicode_strings);
  std::string text = fmt::format(
      "name = {}\n"
      "rounds = {}\n"
      "system = \"{}\"  # \"rotation\" or \"swiss\"\n"
      "seed = {}  # Another number gives another draw.\n"
      "points = [{}]  # For each place in a game.\n"
      "tables_of_three = {}  # In place of byes.\n"
      "results_only = {}  # Whether a result counts without its moves.\n"
      "\n"
      "[rules]  # Departures from the standard game, such as: must_defend = true\n",
      name.str(), settings.rounds, code_of(settings.system), settings.seed, settings.points.text(),
      settings.tables_of_three, settings.results_only);
  for (const RuleChange& change : changes_between({}, settings.rules)) {
    text += change.setting.is_option() ? fmt::format("{} = {}\n", change.setting.name, change.value != 0)
                                       : fmt::format("{} = {}\n", change.setting.name, change.value);
  }
  return text;
}

}  // namespace qalaa
