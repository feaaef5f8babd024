#pragma once

#include <memory>
#include <span>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "replay/host/log_files.h"
#include "replay/tournament/amendments.h"
#include "replay/tournament/decision.h"
#include "replay/tournament/seating.h"

namespace qalaa {

// An arbiter's decisions, and a tournament's seating, applied to games as they are read and never to their logs.
class Decisions {
 public:
  Decisions() = default;
  // `logs` are the files that it may name. An empty path stands for the folder's own decisions, if it has any.
  // Throws Failure if the file cannot be read.
  Decisions(std::string path, const std::vector<LogFile>& logs, std::shared_ptr<const TournamentFolder> folder = {});
  static Decisions of_text(std::string lines, const std::vector<LogFile>& logs = {},
                           std::shared_ptr<const TournamentFolder> folder = {});

  // Null outside a tournament's folder.
  const TournamentFolder* folder() const { return folder_.get(); }
  // The place in the folder's list of the player who has this name.
  std::optional<std::size_t> listed(std::string_view name) const { return entrants_.with_key(player_key(name)); }
  // FILE@INDEX, which for a tournament's log holds wherever its folder is.
  std::string reference_to_log(std::string_view file, std::uint64_t index) const;

  const std::vector<Decision>& all() const { return decisions_; }
  // A name's key, through any aliases.
  std::string player_key(std::string_view name) const { return aliases_.player_key(name); }
  // The seat that a decision's player has in a game.
  std::optional<Colour> seat_of(const Decision& decision, const Game& game) const;

  // Seats the game, amends its moves, awards scores, and gives the entry the decisions that name it.
  void apply(LogEntry& entry);
  // A seated table as if it had handed in an empty log, with the decisions that name it.
  LogEntry unlogged(const SeatedTable& table) const;
  // After every game has been applied, finds the decisions that named nothing.
  void check_all_known();
  const std::vector<Problem>& problems() const { return problems_; }

 private:
  using Named = std::unordered_map<std::string, std::vector<const Decision*>>;

  void read(Input input, const std::vector<LogFile>& logs);
  void index_logs(const std::vector<LogFile>& logs);
  std::vector<const Decision*> naming(const LogEntry& entry) const;
  void check_voids(std::span<const Decision* const> decisions);
  std::vector<RefusedDecision> carry_out(LogEntry& entry) const;
  void enforce(LogEntry& entry);
  void check_players(const Decision& decision, std::span<const std::string> names);
  std::string suggestion(std::string_view word, std::span<const std::string> known) const;
  void check_aliases(const Game& game);
  void fail(const Decision& decision, Problem problem);

  std::string path_;
  std::shared_ptr<const TournamentFolder> folder_;
  Entrants entrants_;
  std::vector<Decision> decisions_;
  Named by_id_;
  Named by_log_;
  Aliases aliases_;
  bool names_players_ = false;  // Some decision is about a player, and no game.
  std::unordered_set<const Decision*> applied_;
  std::unordered_set<const Decision*> failed_;
  std::unordered_map<std::string, std::string> names_seen_;
  std::vector<std::string> some_ids_;
  std::vector<Problem> problems_;
};

}  // namespace qalaa
