#pragma once

#include <map>
#include <string>
#include <vector>

#include "replay/tournament/decisions/carry_out.h"

namespace qalaa {

// Applies decisions to logs as they stream past, where no folder says which games and players there are. A decision
// that fits none of the logs is then a mistake in its file.
class LooseLogs {
 public:
  // The registry must outlive this, and the entries.
  explicit LooseLogs(const Registry& registry) : registry_(registry) {}

  // The entry has been seated.
  void decide(LogEntry& entry);
  // After the last log.
  std::vector<Problem> mistakes() const;

 private:
  void note_players(const Game& game);

  const Registry& registry_;
  // By serial, for each decision that has met a log: nothing if one of them could take it, and else why not.
  std::map<std::size_t, std::optional<Problem>> met_;
  std::map<std::string, std::string> names_;
  std::vector<std::string> some_ids_;
};

}  // namespace qalaa
