#include "replay/tournament/draw/settings_file.h"

#include <fmt/format.h>

#include <cstdlib>
#include <limits>
#include <numeric>

#include "replay/core/ascii.h"
#include "replay/core/settings.h"
#include "replay/core/unicode.h"
#include "replay/formats/text/values.h"
#include "replay/session/schema_json.h"
#include "replay/tournament/draw/toml.h"

namespace qalaa {
namespace {

// As the command line would give it.
std::string plain_value(const toml::node& node) {
  if (node.is_floating_point()) return fmt::format("{}", node.value_or(0.0));
  if (node.is_integer()) return std::to_string(node.value_or(std::int64_t{0}));
  if (node.is_boolean()) return node.value_or(false) ? "true" : "false";
  if (const auto day = node.value<toml::date>()) return fmt::format("{}-{:02}-{:02}", day->year, day->month, day->day);
  std::string text = node.value_or(std::string());
  if (const toml::array* items = node.as_array()) {
    for (const toml::node& item : *items) text += (text.empty() ? "" : ",") + plain_value(item);
  }
  return text;
}

template <class Number>
Result<> read_whole(const std::string& value, std::int64_t least, std::int64_t most, Number& target) {
  const std::optional<std::int64_t> number = number_in<std::int64_t>(value);
  if (!number || *number < least || *number > most)
    return refusal("folder.not-a-number"_msg, {{"least", least}, {"most", most}});
  target = static_cast<Number>(*number);
  return {};
}

Result<> read_switch(const std::string& value, bool& target) {
  target = value == "true";
  return target || value == "false" ? Result<>() : refusal("folder.not-a-switch"_msg);
}

template <class Enum>
Result<> read_choice(std::string_view value, std::initializer_list<Enum> choices, MessageId mistake, Enum& target) {
  const Enum* found = std::ranges::find(choices, trimmed(value), [](Enum choice) { return code_of(choice); });
  if (found == choices.end()) return refusal(mistake);
  target = *found;
  return {};
}

Result<> read_tie_breaks(const std::string& value, std::vector<TieBreak>& target) {
  target.clear();
  for (const std::string_view item : value.empty() ? std::vector<std::string_view>() : list_items(value)) {
    const Result<> read = read_choice(item, {TieBreak::Score, TieBreak::Wins, TieBreak::Opponents},
                                      "folder.not-a-tie-break"_msg, target.emplace_back());
    if (!read) return read;
    if (std::ranges::count(target, target.back()) > 1) target.pop_back();
  }
  return {};
}

Result<Rules> rules_in(const toml::table& table) {
  std::vector<GivenSetting> given;
  for (const auto& [key, node] : table) {
    const std::uint32_t line = key.source().begin.line;
    if (key == "house_rules" && node.is_array()) {
      for (const toml::node& rule : *node.as_array()) given.push_back({"house_rules", plain_value(rule), line});
    } else {
      given.push_back({std::string(key.str()), plain_value(node), line});
    }
  }
  return rules_given(given);
}

Result<> read_table(const toml::table& table, TournamentSettings& settings) {
  for (const auto& [key, node] : table) {
    Result<> read = key == "rules" && node.is_table()
                        ? rules_in(*node.as_table()).map([&](const Rules& rules) { settings.rules = rules; })
                        : set_setting(key.str(), plain_value(node), settings);
    if (read) continue;
    if (read.error().place.line == 0) read.error().place.line = key.source().begin.line;
    return read;
  }
  return settings.check();
}

}  // namespace

Result<PlacePoints> PlacePoints::parse(std::string_view text, std::size_t fewest_places) {
  constexpr std::int64_t most_thousandths = 1'000'000'000;
  const std::vector<std::string_view> items = list_items(text);
  PlacePoints points;
  points.parts_.clear();
  for (const std::string_view item : items) {
    const std::optional<std::int64_t> thousandths = decimal_in(item, 3);
    if (thousandths && std::abs(*thousandths) <= most_thousandths)
      points.parts_.push_back(*thousandths * (parts_per_point / 1000));
  }
  if (points.places() != items.size() || items.size() < fewest_places || items.size() > all_colours.size())
    return refusal("standings.bad-points"_msg, {{"value", text}});
  return points;
}

std::vector<std::int64_t> PlacePoints::at_table_of(std::size_t seats) const {
  if (seats >= places()) return parts_;
  if (seats == 3) return {parts_[0], (parts_[1] + parts_[2]) / 2, parts_[3]};
  return {parts_.front(), parts_.back()};
}

std::int64_t PlacePoints::mean_at_table_of(std::size_t seats) const {
  const std::vector<std::int64_t> parts = at_table_of(seats);
  return std::accumulate(parts.begin(), parts.end(), std::int64_t{0}) / std::ssize(parts);
}

std::string PlacePoints::text() const {
  std::string list;
  for (const std::int64_t parts : parts_) list += (list.empty() ? "" : ", ") + points_text(parts);
  return list;
}

std::string points_text(std::int64_t parts) {
  std::string text = fmt::format("{:.{}f}", static_cast<double>(parts) / parts_per_point,
                                 parts % (parts_per_point / 1000) == 0 ? 3 : 2);
  text.erase(text.find_last_not_of('0') + 1);
  return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

Result<> TournamentSettings::check() const {
  if (Result<> playable = check_playable(rules); !playable) return playable;
  if (points.places() < table_size()) return refusal("standings.bad-points"_msg, {{"value", points.text()}});
  if (tables_of_three && (table_size() != all_colours.size() || rules.has(Option::Teams)))
    return refusal("folder.no-tables-of-three"_msg);
  return {};
}

Result<> set_setting(std::string_view key, const std::string& value, TournamentSettings& settings) {
  if (key == "name" || key == "date") {
    (key == "name" ? settings.name : settings.date) = value;
    return {};
  }
  if (key == "rounds") return read_whole(value, 1, TournamentSettings::most_rounds, settings.rounds);
  if (key == "system")
    return read_choice(value, {PairingSystem::Rotation, PairingSystem::Swiss}, "folder.not-a-system"_msg,
                       settings.system);
  if (key == "seed") return read_whole(value, 0, std::numeric_limits<std::int64_t>::max(), settings.seed);
  if (key == "points")
    return PlacePoints::parse(value, 2).map([&](PlacePoints read) { settings.points = std::move(read); });
  if (key == "tie_breaks") return read_tie_breaks(value, settings.tie_breaks);
  if (key == "tables_of_three") return read_switch(value, settings.tables_of_three);
  if (key == "results_only") return read_switch(value, settings.results_only);
  if (key == "rules" || setting_named(key)) return refusal("folder.rules-not-a-table"_msg);
  const std::vector<std::string> keys{"name",   "date",       "rounds",          "system",      "seed",
                                      "points", "tie_breaks", "tables_of_three", "results_only"};
  return refusal("folder.unknown-setting"_msg, {{"name", key}, {"nearest", nearest(key, keys).value_or("")}});
}

Result<TournamentSettings> read_settings(const std::string& text) {
  TournamentSettings settings;
  const toml::parse_result parsed = toml::parse(text);
  Result<> read = parsed ? read_table(parsed.table(), settings) : refusal("folder.not-toml"_msg);
  if (read) return settings;
  Place& place = read.error().place;
  if (!parsed) place.line = parsed.error().source().begin.line;
  if (const auto lines = lines_in(text); place.line != 0 && place.line <= lines.size())
    place.text = lines[place.line - 1];
  return tl::unexpected(read.error());
}

std::string settings_text(const TournamentSettings& settings) {
  Json tie_breaks = Json::array();
  for (const TieBreak tie_break : settings.tie_breaks) tie_breaks.push_back(code_of(tie_break));
  // TOML reads JSON's strings and lists.
  std::string text = fmt::format(
      "name = {}\n"
      "date = {}\n"
      "rounds = {}\n"
      "system = \"{}\"  # \"rotation\" or \"swiss\"\n"
      "seed = {}  # Another number gives another draw.\n"
      "points = [{}]  # For each place in a game.\n"
      "tables_of_three = {}  # In place of byes.\n"
      "results_only = {}  # Whether a result counts without its moves.\n"
      "{}tie_breaks = {}  # In order: any of \"score\", \"wins\" and \"opponents\".\n"
      "\n"
      "[rules]  # Departures from the standard game, such as: must_defend = true\n",
      json_text(settings.name), json_text(settings.date), settings.rounds, code_of(settings.system), settings.seed,
      settings.points.text(), settings.tables_of_three, settings.results_only,
      settings.tie_breaks == TournamentSettings().tie_breaks ? "# " : "", json_text(tie_breaks));
  const Json rules = schema_json(settings.rules);
  for (const auto& rule : rules.items()) text += rule.key() + " = " + rule.value().dump() + "\n";
  return text;
}

}  // namespace qalaa
