// The one way from logs to standings, for every command, page and route: seat, gather, decide, judge, rank.
#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "replay/tournament/standings/standings.h"

namespace qalaa {

// What a caller may ask for in place of all that the folder holds and says.
struct Scope {
  Keep keep = Keep::Summaries;
  std::optional<PlacePoints> points{};
  std::size_t after_round = 0;  // 0 for all.
  std::set<std::string> ids{};  // Only these games, and no bye.
  bool has_every_log = true;    // If not, no table is missing and no bye counts.
};

// A tournament as it stands. It never changes, so any thread may read it.
class Tournament {
 public:
  // Each log has been seated by the registry, and judged alone. Refuses a game with more seats than there are points.
  static Result<std::shared_ptr<const Tournament>> of(std::shared_ptr<const Registry> registry, Games logs,
                                                      const Scope& scope);
  Tournament(std::shared_ptr<const Registry> registry, Games logs, const Scope& scope);
  Tournament(const Tournament&) = delete;
  Tournament& operator=(const Tournament&) = delete;
  ~Tournament() = default;

  const Registry& registry() const { return *registry_; }
  // Null unless the logs are those of a tournament's folder.
  const Draw* draw() const { return registry_->draw.get(); }
  const std::vector<Decision>& decisions() const { return registry_->decisions.all(); }
  const PlacePoints& points() const { return points_; }
  // Those that the standings cover.
  std::span<const Round> rounds() const { return rounds_; }

  // In a folder, by round and table.
  const Games& games() const { return games_; }
  // The game of that id, or else a void or unreadable log of it, or null.
  const TournamentGame* find(std::string_view id) const;
  // The game that a decision was found to be about, or null.
  const TournamentGame* game_under(const Decision& decision) const;
  bool is_stale(const Decision& decision) const;
  // For a command that shows logs one by one: applies to a seated log those of its game's decisions that hold.
  void decide(LogEntry& log) const;
  const std::vector<const TournamentGame*>& pending() const { return pending_; }
  std::size_t count(Status status) const;
  // That of its settings, or else the last that a log gives.
  std::string date() const;
  // Whether the last planned round counts.
  bool is_final() const;
  // Whether its table may add no more to it.
  bool is_closed(const TournamentGame& game) const;
  // In the next round. The standings say who made a cut, since a stand-in may have.
  Presence presence(std::size_t player) const;

  const Roster& roster() const { return roster_; }
  const std::vector<Standing>& table() const { return table_; }
  const std::string& name_of(std::size_t player) const { return roster_.players()[player].name; }
  const Standing& row_of(std::size_t player) const { return table_[rows_[player]]; }
  // How a decision names the game: by its id, or else by its log.
  std::string reference_to(const TournamentGame& game) const;

 private:
  void hold_back_second_games();
  void rank(const Scope& scope);

  std::shared_ptr<const Registry> registry_;
  PlacePoints points_;
  std::span<const Round> rounds_;
  Games games_;
  Roster roster_;
  std::vector<const TournamentGame*> pending_;
  std::unordered_map<const Decision*, const TournamentGame*> decided_;
  std::vector<Standing> table_;
  std::vector<std::uint32_t> rows_;  // Of each player.
};

using Snapshot = std::shared_ptr<const Tournament>;

}  // namespace qalaa
