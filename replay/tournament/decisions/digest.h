// What binds a decision to the record that it was made on. Stored folders hold these digests, so they never change.
#pragma once

#include <optional>
#include <string>

#include "replay/tournament/decisions/registry.h"

namespace qalaa {

// For `void` and `refile` of one log: of its moves and result as written, and after a dash of its hands and layouts,
// which a stored digest may lack. Empty if it has no move and no result.
std::string log_digest(const Decision& decision, const LogEntry& log, const Registry& registry);
// The log that a decision names may have gained its hands since. One under another name must fit the whole digest.
bool was_made_on(const Decision& decision, const LogEntry& log, bool is_named, const Registry& registry);
// Of the moves and the result alone. The `void` of a game lists one for each log that the game had.
std::string play_digest(const Game& game);

// For a decision about a game: of its players and its moves up to the one named; or, for `accept` and `score`, of all
// its moves, findings and scores. Empty for a decision that holds whatever the record
// says.
std::string record_digest(const Decision& decision, const Game& recorded, const Registry& registry);

bool is_digest(std::string_view word);

// Nothing, if the record is no longer the one that the decision was made on. Otherwise the number that the move it
// names now has, which differs if a fuller log has come that writes down passes and answers.
std::optional<std::size_t> locate(const Decision& decision, const Game& recorded, const Registry& registry);

// Whether the colour by which it names a player still has the player whom it had.
bool keeps_its_player(const Decision& decision, const Game& game, const Registry& registry);

// Whether it is a `strike`, a `replace` or an `insert`.
bool names_a_move(const Decision& decision);

}  // namespace qalaa
