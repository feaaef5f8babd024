// One tournament or several, as the commands that read their logs need them.
#pragma once

#include <optional>

#include "cli/framework/command.h"
#include "cli/framework/log_flags.h"
#include "replay/tournament/standings/season.h"

namespace qalaa {

class SeasonFlags {
 public:
  void declare(Flags& flags);
  // --points, --after-round and --best.
  void declare_ranking(Flags& flags);

  // Reads every log, and tells standard error of those that it cannot. Throws Failure.
  Season read(Console& console, Keep keep);
  // Every file that will be read.
  std::vector<LogFile> inputs() const { return logs_.inputs(); }

 private:
  LogFlags logs_;
  RuleFlags rules_;
  Scope scope_;
  std::size_t best_ = 0;
};

// Failed, if a log cannot be read.
ExitStatus status_of(const Season& season);

// --points.
void declare_points(Flags& flags, const RuleFlags& rules, std::optional<PlacePoints>& points);

}  // namespace qalaa
