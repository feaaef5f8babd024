// A game before the arbiter's decisions, so that no report hides a foul that was struck or corrected.
#pragma once

#include "replay/core/language.h"
#include "replay/verifier/judged_game.h"
#include "replay/views/json.h"

namespace qalaa {

// Under the rules that judge the entry.
Game first_record(const LogEntry& entry);
// The findings of that record which the decisions have taken away.
std::vector<Finding> lifted_findings(const JudgedGame& judged);
// Those as findings_json() gives them.
Json lifted_findings_json(const JudgedGame& judged, Language language);

}  // namespace qalaa
