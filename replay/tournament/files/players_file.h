// A list of players as people save it: a name a line, or a spreadsheet; numbered or not; with a title or without.
#pragma once

#include <string>
#include <vector>

#include "replay/formats/read_options.h"
#include "replay/tournament/player_list.h"

namespace qalaa {

struct PlayersFile {
  PlayerList players{};
  std::vector<Problem> warnings{};  // What was left out.
};

// These throw Failure if the file cannot be read at all.
Result<PlayersFile> read_players(const std::string& path, const ReadOptions& options = {});
// The text of that file with one more player. It keeps the organiser's own rows and columns.
std::string players_text_with(const std::string& path, const ListedPlayer& player);

std::string players_text(const PlayerList& players);

}  // namespace qalaa
