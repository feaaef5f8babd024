// A tournament as the commands that read its logs need it.
#pragma once

#include <optional>

#include "cli/framework/log_flags.h"
#include "replay/tournament/cup.h"

namespace qalaa {

struct CupFlags {
  LogFlags logs;
  RuleFlags rules;
  std::optional<PlacePoints> points;

  void declare(Flags& flags);
};

// --points.
void declare_points(Flags& flags, const RuleFlags& rules, std::optional<PlacePoints>& points);

// Reads every log, and tells standard error of those that it cannot. The flags must outlive the result.
// Whole logs are for sharing, so they leave the organiser's own folders out of their files' names. Throws Failure.
Cup read_cup(CupFlags& flags, Archive& archive, Console& console, Keep keep);

}  // namespace qalaa
