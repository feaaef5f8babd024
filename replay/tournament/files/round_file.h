// One round's seating, as rounds/round-N.csv keeps it: a row for each table, and one for each bye.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "replay/tournament/files/settings_file.h"
#include "replay/tournament/player_list.h"

namespace qalaa {

struct SeatedTable {
  std::string id;  // "r2-t1"
  std::size_t round = 0;
  std::size_t number = 0;
  std::vector<std::size_t> players{};  // In the list. They sit in the order of all_colours.
  std::uint32_t line = 0;
};

struct Round {
  std::size_t number = 0;
  std::vector<SeatedTable> tables{};
  std::vector<std::size_t> byes{};
};

std::string table_id(std::size_t round, std::size_t table);

// Throws Failure if the file cannot be read at all.
Result<Round> read_round(const std::string& path, std::size_t number, const PlayerList& players,
                         const TournamentSettings& settings);
std::string round_text(const Round& round, const PlayerList& players, const TournamentSettings& settings);

}  // namespace qalaa
