// Files that the arbiter hands in to a tournament, and which dropped games it has been given.
#pragma once

#include <set>
#include <span>
#include <string>

#include "replay/service/route.h"

namespace qalaa {

// It knows a game in whatever file, even if that was refiled since.
class HandedIn {
 public:
  // It is made again only when the tournament has changed. Valid until the next call.
  static const HandedIn& of(const Snapshot& tournament, Service& service);

  bool has(const LogEntry& entry) const;
  void add(const LogEntry& entry);

 private:
  Snapshot tournament_;
  std::set<std::string> keys_;
};

struct Upload {
  std::string name;
  std::string bytes;
};

// Stores the files in logs/, unless one has a game that cannot be read. The answer has the `names` that they are kept
// under, their `games`, the readers' `warnings`, and as `remarks` those and what becomes of each game.
Result<Json> hand_in(std::span<const Upload> files, const Call& call);

}  // namespace qalaa
