#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <vector>

#include "replay/analysis/diff/rule_change.h"
#include "replay/host/log_files.h"

namespace qalaa {

struct StoredGame {
  std::string file;
  std::uint64_t index = 0;
  std::string id;
  std::string json;  // The game's object, as the report has it.
  bool matched = false;

  Synopsis synopsis() const;
};

// A stored `verify` report, as JSON or JSON Lines, and which of its games have been met again.
class Baseline {
 public:
  // `files` are those that it is to be compared with. Throws Failure.
  Baseline(const std::string& path, const std::vector<LogFile>& files);

  // The stored game that this one is, or null. A game is known by its id, or with none by its position;
  // a file is known by its path, or else by its name, so an archive can be moved, and a file renamed.
  const StoredGame* match(const std::string& file, std::uint64_t index, const std::string& id);
  const std::deque<StoredGame>& games() const { return games_; }

 private:
  using Key = std::pair<std::string, std::string>;

  std::deque<StoredGame> games_;
  std::multimap<Key, StoredGame*> waiting_;
};

}  // namespace qalaa
