// Files that the arbiter hands in to a tournament, and which dropped games it has been given.
#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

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
  std::vector<Problem> warnings{};  // From reading the file that it was made of.
};

// The body is a line of JSON that gives each file's name and size, and then their bytes.
Result<std::vector<Upload>> files_sent(const Call& call);

// Stores in logs/ each file that can be read in full. The answer has a receipt for each of the `files`: its `refusal`;
// or the `name` that it is kept under, its `games`, its `warnings`, and as `remarks` those and what becomes of each
// game.
Result<Json> hand_in(std::span<const Upload> files, const Call& call);

}  // namespace qalaa
