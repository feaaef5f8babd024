// One game of a tournament, as the hall's pages show it.
#pragma once

#include <string>
#include "replay/tournament/cup_json.h"

namespace qalaa {

// Whether it is over, so that everybody may see its moves.
bool is_public(const Bout& bout);
// What it counts for, in a sentence that agrees with the standings.
std::string outcome_of(const Bout& bout, Language language);
// The arbiter is also told what each foul changed, and the decisions that would undo it.
Json story_json(const Bout& bout, const Cup& cup, Language language, Audience audience);

}  // namespace qalaa
