#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "replay/archive/log_files.h"
#include "replay/tournament/decision.h"

namespace qalaa {

// What two spellings of one player's name have in common.
std::string name_key(std::string_view name);
// The same for two spellings of a game's id.
std::string id_key(std::string_view id);

// An arbiter's decisions, applied to games as they are read and never to their logs.
class Decisions {
 public:
  Decisions() = default;
  // `logs` are the files that it may name. Throws Failure if it cannot be read.
  Decisions(std::string path, const std::vector<LogFile>& logs);

  const std::vector<Decision>& all() const { return decisions_; }
  // A name's key, through any aliases.
  std::string player_key(std::string_view name) const;
  // The seat that a decision's player has in a game.
  std::optional<Colour> seat_of(const Decision& decision, const Game& game) const;

  // Sets moves aside, awards scores, and gives the entry the decisions that name it.
  void apply(LogEntry& entry);
  // After every game has been applied, finds the decisions that named nothing.
  void check_all_known();
  const std::vector<Problem>& problems() const { return problems_; }

 private:
  void add_alias(const Decision& alias);
  void add_reference(std::size_t index, const std::vector<LogFile>& logs);
  std::vector<const Decision*> naming(const LogEntry& entry) const;
  void apply(const Decision& decision, LogEntry& entry);
  void check_aliases(const Game& game);
  void fail(const Decision& decision, MessageId id, Args args = {});

  std::string path_;
  std::vector<Decision> decisions_;
  std::multimap<std::string, std::size_t> by_game_;
  std::map<std::string, const Decision*> aliases_;
  std::set<const Decision*> applied_;
  std::set<const Decision*> failed_;
  std::map<std::string, std::string> names_seen_;
  std::vector<std::string> some_ids_;
  std::vector<Problem> problems_;
};

}  // namespace qalaa
