// The objects of `verify --format json`, which other commands' JSON reuses. Scripts rely on every key.
#pragma once

#include "replay/verifier/judged_game.h"
#include "replay/verifier/tally.h"
#include "replay/views/game_texts.h"
#include "replay/views/json.h"

namespace qalaa {

Json game_json(const JudgedGame& judged, Language language);
Json finding_json(const Explanation& explanation, const Timeline& timeline, const GameTexts& words);
// The player, the action, and whichever of card, castle and slot the move has.
Json move_json(const Move& move);
// A list of colours, in seat order.
Json players_json(ColourSet players, const Game& game);
// Adds "scores", and "possible_scores" for those that are null.
void add_scores(const Scores& scores, Json& object);
Json decision_json(const Decision& decision);
// Every setting with its value.
Json rules_json(const Rules& rules);
Json summary_json(const Tally& tally);

}  // namespace qalaa
