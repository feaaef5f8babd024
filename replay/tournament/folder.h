// A tournament's folder, which is its whole state. docs/tournaments.md describes the files.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "replay/host/log_files.h"
#include "replay/core/game.h"
#include "replay/tournament/files/round_file.h"
#include "replay/views/json.h"

namespace qalaa {

// Where each thing is kept.
struct FolderPaths {
  std::string path;

  std::string settings_path() const { return inside("tournament.toml"); }
  std::string players_path() const { return inside("players.csv"); }
  std::string decisions_path() const { return inside("arbiter.decisions"); }
  std::string logs_path() const { return inside("logs"); }
  std::string rounds_path() const { return inside("rounds"); }
  std::string round_path(std::size_t number) const { return inside("rounds/round-" + std::to_string(number) + ".csv"); }
  // The settings, the players, the decisions, and each round that is stored.
  std::vector<std::string> state_files() const;
  std::string inside(std::string_view name) const {
    return path + (path.ends_with('/') ? "" : "/") + std::string(name);
  }
};

// All but the logs and the decisions, as they were when the folder was opened.
class TournamentFolder : public FolderPaths {
 public:
  TournamentSettings settings;
  PlayerList players;

  const std::vector<Round>& rounds() const { return rounds_; }
  void add_round(Round round);

  const std::string& name_of(std::size_t player) const { return players.all()[player].name; }
  // Ids are matched as names are. Null if no such game is seated.
  const SeatedTable* table(std::string_view id) const;
  // The one table of any round at which just these players sit, or null.
  const SeatedTable* table_of(std::vector<std::size_t> seated) const;
  Rules rules_for(std::size_t seats) const;
  // Its id, labels, seats and rules, with no move yet.
  Game starting_game(const SeatedTable& seated) const;
  std::optional<Game> starting_game(std::string_view id) const;

 private:
  using TablePlace = std::pair<std::size_t, std::size_t>;

  std::vector<Round> rounds_;
  std::unordered_map<std::string, TablePlace> by_id_;
  std::multimap<std::vector<std::size_t>, TablePlace> by_players_;
};

bool is_tournament(const std::string& path);
Result<TournamentFolder> open_tournament(const std::string& path);

// The tournament that one of a command's paths names, or null.
Result<std::shared_ptr<const TournamentFolder>> tournament_among(const std::vector<std::string>& paths);
// As find_logs, but a tournament stands for what its logs/ holds, which may be nothing yet.
std::vector<LogFile> find_tournament_logs(const std::vector<std::string>& paths, const ReadOptions& options = {});

// Lets a typed log name its players though it gives no seats.
ReadOptions with_seating(ReadOptions options, std::shared_ptr<const TournamentFolder> folder);

// The pairs of players in that round who have shared a table before.
std::size_t repeats_in(const TournamentFolder& folder, std::size_t number);
// As `pair --format json`. The round must be stored.
Json round_json(const TournamentFolder& folder, std::size_t number);

}  // namespace qalaa
