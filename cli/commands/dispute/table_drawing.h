// A position for a terminal.
#pragma once

#include "cli/render/style.h"
#include "replay/views/game_texts.h"
#include "replay/views/shown_cards.h"

namespace qalaa {

Phrase castle_text(const CastleView& castle, const Texts& texts);
// Each player's score, castle and hand in a position. `later` is as for hand_view.
std::string table_text(const Position& position, const Position& later, const GameTexts& words, const Style& style);

}  // namespace qalaa
