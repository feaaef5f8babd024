// Random games for property tests. Call these inside a property: they draw from RapidCheck, and so they shrink.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "replay/core/game.h"

namespace qalaa::test {

// A number from 0 to count - 1, spread evenly however small RapidCheck's size is.
std::size_t any_index(std::size_t count);
bool one_in(std::size_t chances);
template <class List>
auto any_of(const List& list) {
  return list[any_index(list.size())];
}

// Any mix of options, and sometimes other point values.
Rules any_rules();
// Those, with any playable set-up and any mix of the settings of editions but those of any_design().
Rules any_edition();
// A rule that can be read, and played by with or without teams.
std::string any_house_rule(bool teams);
// An edition, with house rules or the settings that free the colours and spare the Base, or both.
Rules any_design();
// Shuffled seats, with every hand and layout recorded, and no moves.
Game any_deal(const Rules& rules);
// A whole legal game with everything written down, its result included.
Game any_legal_game(const Rules& rules);
// The same game as somebody at the table might have recorded it.
Game with_cards_hidden(Game game);
// Erases the hands, layouts and Salam cards but those of `viewer`, as a scorer who did not see them would.
void hide_cards(Game& game, std::optional<Colour> viewer = {});
// A move that a log could hold, however wrong.
Move any_move();
Move any_move(const Game& game);
// Text with Arabic, keywords, separators, line breaks, spare spaces, formulas and controls in it.
std::string any_awkward_text();
// Anything that a protobuf log could hold and a reader would accept.
Game any_game();
Game any_game(const Rules& rules);

std::vector<Move> moves_of(const Game& game);
Game game_of(const std::vector<Move>& moves, const Rules& rules = {});

}  // namespace qalaa::test
