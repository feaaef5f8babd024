#pragma once

#include <memory>
#include <span>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "replay/archive/log_files.h"
#include "replay/tournament/decision.h"
#include "replay/tournament/names.h"

namespace qalaa {

// An arbiter's decisions, applied to games as they are read and never to their logs.
class Decisions {
 public:
  Decisions() = default;
  // `logs` are the files that it may name. Throws Failure if it cannot be read.
  Decisions(const std::string& path, const std::vector<LogFile>& logs);
  static Decisions of_text(std::string lines);

  const std::vector<Decision>& all() const { return decisions_; }
  // A name's key, through any aliases.
  std::string player_key(std::string_view name) const { return aliases_.player_key(name); }
  // The seat that a decision's player has in a game.
  std::optional<Colour> seat_of(const Decision& decision, const Game& game) const;

  // Amends moves, awards scores, and gives the entry the decisions that name it.
  void apply(LogEntry& entry);
  // After every game has been applied, finds the decisions that named nothing.
  void check_all_known();
  const std::vector<Problem>& problems() const { return problems_; }

 private:
  using Named = std::unordered_map<std::string, std::vector<const Decision*>>;

  void read(Input input, const std::vector<LogFile>& logs);
  void index_logs(const std::vector<LogFile>& logs);
  std::vector<const Decision*> naming(const LogEntry& entry) const;
  void check_voids(std::span<const Decision* const> decisions);
  void carry_out(LogEntry& entry);
  void check_aliases(const Game& game);
  void fail(const Decision& decision, Problem problem);

  std::string path_;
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
