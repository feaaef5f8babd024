// A list of players as people save it: a name a line, or a spreadsheet; numbered or not; with a title or without.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "replay/tournament/draw/player_list.h"
#include "replay/tournament/draw/text_file.h"

namespace qalaa {

struct ListOptions {
  std::string name_column{};  // A heading, where it is none of the usual ones.
  std::string club_column{};
  bool heading_is_player = false;  // The columns are named by a player's own cells.
  // A row above the heading may be a title or a player. A new list is refused for that; a tournament's own has it read.
  bool is_stored = false;
};

struct PlayersFile {
  PlayerList players{};
  std::vector<Problem> warnings{};  // What was left out.
  std::string name_column{};        // The headings that were used.
  std::string club_column{};
};

Result<PlayersFile> read_players(std::vector<Row> all, const std::string& path, const ListOptions& options);
// A tournament's own list.
Result<PlayersFile> stored_players(NamedInput file, const ReadOptions& reading, std::vector<Problem>& warnings);
// The cells of the row that is likeliest to be the heading, to choose the columns from.
std::vector<std::string> likely_headings(std::span<const Row> rows);

// The bytes of a stored list, unchanged, and then a row for one more player.
Result<std::string> with_player_appended(const std::string& bytes, const std::string& path, ListedPlayer player,
                                         const ReadOptions& reading);
std::string players_text(const PlayerList& players);

}  // namespace qalaa
