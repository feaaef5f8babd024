// What can be said of a piece of a chat before anybody is known to be seated.
#pragma once

#include <string_view>

namespace qalaa {

// Whether it has an action, a colour or a card among its words, or takes a move back.
bool has_game_word(std::string_view text);
// Whether it has an action and something else. "Salam" alone is a name.
bool may_tell_of_play(std::string_view text);
// Whether it has an action and a colour, and so could be a move at any table.
bool has_colour_and_action(std::string_view text);
// Whether it is what a score sheet has before a colon, such as "game", "blue" or "hand Amal".
bool is_sheet_key(std::string_view text);

}  // namespace qalaa
