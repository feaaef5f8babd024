// What everybody at the table may be shown of a game in progress. None of it gives a hidden card away.
#pragma once

#include <span>
#include <string>
#include <vector>
#include "replay/session/fingerprint.h"
#include "replay/verifier/judgement.h"
#include "replay/views/game_texts.h"
#include "replay/views/json.h"

namespace qalaa {

// The `state` of docs/table.md. With no digest, it has no fingerprint.
Json state_json(const Game& game, Digest digest = nullptr);

// As in `verify`, with a `title`. A finding that rests on hidden cards gives only its rule.
Json public_findings(std::span<const Finding> findings, const GameTexts& texts);

// The table before the first move and after each, with its sentence and the findings that it brought.
Json frames_json(const Game& game, Language language);

// The move without a Salam's card.
Move as_seen(Move move);

}  // namespace qalaa
