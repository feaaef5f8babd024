// Doubts about a game as a whole: its order of play, its rules, its result, and whether it is only one.
#pragma once

#include <span>

#include "replay/core/game.h"
#include "replay/formats/text/lines.h"

namespace qalaa {

// Whether a finding would go if the seats were in the usual order of their colours, or in some other.
bool suits_another_order(const Game& game, bool with_any_opener);

// The first of the claims, if they are wrong as scores and could be places. Otherwise null.
const Claim* first_of_places(const Game& game);

// Whether it has findings, and moves both above that line and below.
bool is_played_around(const Game& game, std::uint32_t line);

// A line below the first move that has none.
struct Break {
  const Line* line = nullptr;
  std::size_t moves_above = 0;
};
// The line at which another game seems to start, or null. Its moves were added to this game's, or taken for chatter.
const Line* start_of_another_game(const Game& game, std::span<const Break> breaks);

// The first move whose number is not above the last, if the game has fewer findings in the order of its numbers.
// Otherwise null. `numbers` has a place for each move.
const LoggedMove* move_out_of_order(const Game& game, std::span<const std::optional<int>> numbers);
std::ptrdiff_t wrong_scores_in(const Game& game);

}  // namespace qalaa
