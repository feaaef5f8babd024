// One round's seating, as rounds/round-N.csv keeps it: a row for each table, one for each bye, and one for a cut.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "replay/formats/spreadsheet/rows.h"
#include "replay/tournament/draw/player_list.h"
#include "replay/tournament/draw/settings_file.h"

namespace qalaa {

struct SeatedTable {
  std::string id;  // "r2-t1"
  std::size_t round = 0;
  std::size_t number = 0;
  std::vector<std::size_t> players{};  // In the list. They sit in the order of all_colours.
  std::vector<std::vector<std::size_t>> before_swaps{};
};

struct Round {
  std::size_t number = 0;
  std::vector<SeatedTable> tables{};
  std::vector<std::size_t> byes{};
  std::size_t cut = 0;  // If a final stage starts here: how many made it.
};

std::string table_id(std::size_t round, std::size_t table);

Result<Round> read_round(std::span<const Row> rows, std::size_t number, const PlayerList& players,
                         const TournamentSettings& settings);
std::string round_text(const Round& round, const PlayerList& players, const TournamentSettings& settings);

}  // namespace qalaa
