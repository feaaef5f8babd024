// A game as one viewer may see it, for the pages. web/shared/game.ts has the types.
#pragma once

#include <cstddef>
#include <span>

#include "replay/core/language.h"
#include "replay/core/log_entry.h"
#include "replay/verifier/judge.h"
#include "replay/views/audience.h"
#include "replay/views/json.h"

namespace qalaa {

// Past this many moves a live record is no longer a game, and its faults are named without being judged in context.
inline constexpr std::size_t most_moves_explained = 200;

// Findings of the whole game, each as in `verify` with a `title`, a `heading` and its move's `sentence`. The facts are
// those that the viewer's own view proves: a finding that rests on cards hidden from them gives only its rule.
Json findings_json(std::span<const Finding> findings, const Game& game, Viewer viewer, Language language,
                   Record record = Record::Complete);

// The opening and each move, under the game's own rules. One player is shown only the findings that they could see.
Json replay_json(const Game& game, Viewer viewer, Language language, Record record = Record::Complete);
// Null if the entry cannot be read.
Json replay_json(const LogEntry& entry, Viewer viewer, Language language);

}  // namespace qalaa
