// Which dropped games a tournament has been given, in whatever file, even if they were refiled since.
#pragma once

#include <set>
#include <string>

#include "replay/tournament/tournament.h"

namespace qalaa {

class HandedIn {
 public:
  explicit HandedIn(const Tournament& tournament);

  bool has(const LogEntry& entry) const;

 private:
  std::set<std::string> keys_;
};

}  // namespace qalaa
