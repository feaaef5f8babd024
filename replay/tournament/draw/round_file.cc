#include "replay/tournament/draw/round_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engine/codes.h"
#include "replay/formats/sheet/vocabulary.h"
#include "replay/formats/text/tokens.h"
#include "replay/formats/text/values.h"
#include "replay/tournament/draw/text_file.h"

namespace qalaa {
namespace {

constexpr std::string_view table_heading = "table";
constexpr std::string_view bye_label = "bye";
constexpr std::string_view cut_label = "cut";

// The line on which each player, or each table, was first read.
using FirstLines = std::map<std::size_t, std::uint32_t>;

Result<> add_players(const Row& row, const PlayerList& players, FirstLines& lines, std::vector<std::size_t>& seated) {
  for (const Cell& cell : std::span(row.cells).subspan(1)) {
    const std::string& name = cell.text;
    const std::optional<std::size_t> player = players.find(name);
    if (!player)
      return refusal("round.unknown-player"_msg, {{"name", name}, {"nearest", players.nearest_names(name, 1)[0]}});
    const auto [earlier, added] = lines.emplace(*player, row.number);
    if (!added) return refusal("round.player-twice"_msg, {{"name", name}, {"line", earlier->second}});
    seated.push_back(*player);
  }
  return {};
}

Result<> check_table(const SeatedTable& table, const Row& row, const TournamentSettings& settings, FirstLines& lines) {
  const std::size_t seats = table.players.size();
  const std::size_t most = settings.table_size();
  const std::size_t fewest = settings.rules.has(Option::Teams) ? most : 2;
  if (seats < fewest || seats > most || row.cells.back().column != seats)
    return refusal("round.bad-table"_msg, {{"fewest", fewest}, {"most", most}});
  const auto [earlier, added] = lines.emplace(table.number, row.number);
  return added ? Result<>() : refusal("round.table-twice"_msg, {{"line", earlier->second}});
}

// A name's column gives its colour, whatever stands above it.
Result<> check_heading(const Row& row) {
  for (const Cell& cell : std::span(row.cells).subspan(1)) {
    const Sense sense = sense_of(tokens_of(cell.text));
    if (is_colour(sense) && static_cast<std::size_t>(*sense.seat()) + 1 != cell.column)
      return refusal("round.column-order"_msg);
  }
  return {};
}

}  // namespace

std::string table_id(std::size_t round, std::size_t table) { return fmt::format("r{}-t{}", round, table); }

Result<Round> read_round(std::span<const Row> rows, std::size_t number, const PlayerList& players,
                         const TournamentSettings& settings) {
  Round round{number};
  FirstLines player_lines;
  FirstLines table_lines;
  const auto add_table = [&](const Row& row) -> Result<> {
    const std::optional<std::int64_t> written = decimal_in(read_value(row.cell(0).text, Tidying::Label).text, 0);
    if (written < 1 || std::cmp_greater(*written, PlayerList::most_players)) return refusal("round.bad-row"_msg);
    const auto table = static_cast<std::size_t>(*written);
    SeatedTable& seated = round.tables.emplace_back(SeatedTable{table_id(number, table), number, table});
    return add_players(row, players, player_lines, seated.players).and_then([&] {
      return check_table(seated, row, settings, table_lines);
    });
  };
  bool is_cut = false;
  for (const Row& row : rows) {
    const std::string& label = row.cell(0).text;
    is_cut = is_cut || is_one_of(label, {cut_label});
    if (is_one_of(label, {cut_label}) || label.starts_with("sep=")) continue;
    Result<> read;
    if (is_one_of(label, {table_heading, "طاولة", "الطاولة"})) {
      read = check_heading(row);
    } else {
      read =
          is_one_of(label, {bye_label, "راحة"}) ? add_players(row, players, player_lines, round.byes) : add_table(row);
    }
    if (!read) return refusal_in({}, read.error(), row.place());
  }
  std::ranges::sort(round.tables, {}, &SeatedTable::number);
  round.cut = is_cut ? player_lines.size() : 0;
  if (round.tables.empty()) return refusal("round.no-table"_msg);
  return round;
}

std::string round_text(const Round& round, const PlayerList& players, const TournamentSettings& settings) {
  std::vector<std::vector<std::string>> rows{{std::string(table_heading)}};
  for (const Colour colour : std::span(all_colours).first(settings.table_size())) rows[0].emplace_back(code_of(colour));
  const auto add = [&](std::string label, std::span<const std::size_t> seated) {
    std::vector<std::string> cells{std::move(label)};
    for (const std::size_t player : seated) cells.push_back(players.all()[player].name);
    cells.resize(rows[0].size());
    rows.push_back(std::move(cells));
  };
  for (const SeatedTable& table : round.tables) add(std::to_string(table.number), table.players);
  for (const std::size_t& player : round.byes) add(std::string(bye_label), {&player, 1});
  if (round.cut != 0) add(std::string(cut_label), {});
  return table_text(rows);
}

}  // namespace qalaa
