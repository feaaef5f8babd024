// A position for the eye and for scripts.
#pragma once

#include <string>

#include "cli/render/style.h"
#include "replay/views/game_texts.h"
#include "replay/views/json.h"
#include "replay/views/shown_cards.h"

namespace qalaa {

// "Base", "[Safw foot]" if inferred, "?" if unknown, and with ✗ if destroyed.
Phrase shown_card_text(const ShownCard& shown, bool with_colour, const Texts& texts);
Phrase castle_text(const CastleView& castle, const Texts& texts);

// Each player's score, castle and hand in a position. `later` is as for hand_view.
std::string table_text(const Position& position, const Position& later, const GameTexts& words, const Style& style);
Json table_json(const Position& position, const Position& later, const Game& game);
// Who is to act, and on what.
std::string state_text(const Position& position, const GameTexts& words);

}  // namespace qalaa
