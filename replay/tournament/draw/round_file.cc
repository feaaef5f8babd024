#include "replay/tournament/draw/round_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engine/codes.h"
#include "replay/formats/text/tokens.h"
#include "replay/formats/text/values.h"
#include "replay/tournament/draw/text_file.h"

namespace qalaa {
namespace {

constexpr std::string_view table_heading = "table";
constexpr std::string_view bye_label = "bye";
constexpr std::string_view cut_label = "cut";

class RoundReader {
 public:
  RoundReader(std::size_t number, const PlayerList& players, const TournamentSettings& settings)
      : players_(players), settings_(settings), round_{number} {}

  Result<> read(const Row& row) {
    const std::string label = folded_key(row.cell(0).text);
    if (label == cut_label) is_cut_ = true;
    if (label == table_heading || label == cut_label) return {};
    const std::optional<std::int64_t> number = decimal_in(read_value(row.cell(0).text, Tidying::Label).text, 0);
    if (label != bye_label && (number < 1 || std::cmp_greater(*number, PlayerList::most_players)))
      return refusal("round.bad-row"_msg);
    std::vector<std::size_t> seated;
    for (const Cell& cell : std::span(row.cells).subspan(1)) {
      const Result<std::size_t> player = take_player(cell.text, row.number);
      if (!player) return tl::unexpected(player.error());
      (number ? seated : round_.byes).push_back(*player);
    }
    return number ? add_table(static_cast<std::size_t>(*number), std::move(seated), row) : Result<>();
  }

  Round finish() {
    std::ranges::sort(round_.tables, {}, &SeatedTable::number);
    round_.cut = is_cut_ ? player_lines_.size() : 0;
    return std::move(round_);
  }

 private:
  Result<std::size_t> take_player(const std::string& name, std::uint32_t line) {
    const std::optional<std::size_t> player = players_.find(name);
    if (!player)
      return refusal("round.unknown-player"_msg, {{"name", name}, {"nearest", players_.nearest_names(name, 1)[0]}});
    const auto [earlier, added] = player_lines_.emplace(*player, line);
    if (!added) return refusal("round.player-twice"_msg, {{"name", name}, {"line", earlier->second}});
    return *player;
  }

  Result<> add_table(std::size_t number, std::vector<std::size_t> seated, const Row& row) {
    const std::size_t most = settings_.table_size();
    const std::size_t fewest = settings_.rules.has(Option::Teams) ? most : 2;
    if (seated.size() < fewest || seated.size() > most || row.cells.back().column != seated.size())
      return refusal("round.bad-table"_msg, {{"fewest", fewest}, {"most", most}});
    const auto [earlier, added] = table_lines_.emplace(number, row.number);
    if (!added) return refusal("round.table-twice"_msg, {{"line", earlier->second}});
    round_.tables.push_back({table_id(round_.number, number), round_.number, number, std::move(seated)});
    return {};
  }

  const PlayerList& players_;
  const TournamentSettings& settings_;
  Round round_;
  bool is_cut_ = false;
  std::map<std::size_t, std::uint32_t> player_lines_;
  std::map<std::size_t, std::uint32_t> table_lines_;
};

}  // namespace

std::string table_id(std::size_t round, std::size_t table) { return fmt::format("r{}-t{}", round, table); }

Result<Round> read_round(std::span<const Row> rows, std::size_t number, const PlayerList& players,
                         const TournamentSettings& settings) {
  RoundReader reader(number, players, settings);
  for (const Row& row : rows) {
    if (const Result<> read = reader.read(row); !read)
      return tl::unexpected(Problem{read.error().id, read.error().args, row.place()});
  }
  Round round = reader.finish();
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
