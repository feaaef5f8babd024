// The games of a report, as one audience may see them. web/report/data.ts has the types.
#pragma once

#include <map>
#include <string>
#include <tuple>
#include <unordered_map>

#include "replay/service/report/json_pool.h"
#include "replay/tournament/standings/season.h"
#include "replay/views/audience.h"
#include "replay/views/texts.h"

namespace qalaa {

// Each game's moves, one a line, by its anchor.
using WrittenMoves = std::unordered_map<std::string, std::string>;

class GameList {
 public:
  GameList(const Season& season, Audience audience, const Texts& texts);

  // Each with its heading, its games in order, and its byes.
  Json take_rounds();
  // What a player did in the games that count.
  Json figures_of(const std::string& player) const;
  const JsonPool& replays() const { return replays_; }
  const WrittenMoves& written_moves() const { return written_moves_; }

 private:
  struct ListedRound {
    std::string heading;
    Json number;
    std::multimap<std::string, Json> games{};
    Json byes = Json::array();
  };

  const std::string& name_of(std::size_t player, std::size_t event) const;
  ListedRound& round_labelled(const Json& label, std::size_t event);
  void add(const TournamentGame& game, std::size_t event);
  void give_names(const TournamentGame& game, std::size_t event, Json& listed);
  void add_replay(const LogEntry& entry, Json& listed);

  const Season& season_;
  Audience audience_;
  const Texts& texts_;
  std::vector<std::string> season_names_;
  // By event, then those with no label last, then by label.
  std::map<std::tuple<std::size_t, bool, std::string>, ListedRound> rounds_;
  std::unordered_map<std::string, std::size_t> anchor_uses_;
  std::size_t games_with_no_id_ = 0;
  std::map<std::pair<std::string, std::string>, std::size_t> deeds_;  // By player, and action or "foul".
  JsonPool replays_;
  WrittenMoves written_moves_;
};

// The log with each player named as its game_json() names them, so that a replay shows no alias.
LogEntry entry_as_listed(const TournamentGame& game, const Json& listed);

// A decision of the standings' JSON in words: with its reason if it has one there, and otherwise its effect alone.
std::string decision_shown(const Json& decision, const Texts& texts);

}  // namespace qalaa
