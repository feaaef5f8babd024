// The one JSON of a position. docs/table.md describes it, and web/shared/game.ts has its types.
#pragma once

#include "replay/views/json.h"
#include "replay/views/shown_cards.h"

namespace qalaa {

// The players whose hands and layouts are drawn card by card. A card that has turned up by `later` was in the hand.
struct OpenCards {
  ColourSet players{};
  const Position* later = nullptr;  // By default the position itself.
};

// With `before`, it leaves out the seats, and the castles and hands that have not changed since then.
Json position_json(const Position& position, const Game& game, OpenCards open = {}, const Position* before = nullptr);

// The `state` of a game in play, but for its fingerprint: the position as the whole table sees it, and what may follow.
Json state_json(const Game& game);

// "card" is left out for one that is not known; "inferred" and "destroyed" are there only if true.
Json card_json(const ShownCard& shown);

}  // namespace qalaa
