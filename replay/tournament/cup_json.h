// The objects of `standings --format json`. Scripts rely on every key.
#pragma once

#include <cstdint>

#include "replay/tournament/organiser.h"
#include "replay/views/audience.h"
#include "replay/views/json.h"
#include "replay/views/texts.h"

namespace qalaa {

Json standings_json(const Cup& cup, const Texts& texts, Audience audience);

// As `decide --format json`.
Json decided_json(const Decided& decided, const Texts& texts);

// The parts of the standings, for those who write a long table as they go.
Json player_json(const Standing& row, const Cup& cup);
// Every key but "players".
Json remarks_json(const Cup& cup, const Texts& texts, Audience audience);
Json pending_json(const Bout& bout, const Cup& cup, const Texts& texts, Audience audience);
Json points_json(std::int64_t parts);

}  // namespace qalaa
