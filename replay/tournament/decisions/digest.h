// What binds a decision to the record that it was made on. Stored folders hold these digests, so they never change.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "replay/tournament/decisions/registry.h"

namespace qalaa {

// Empty if the word is no digest.
RecordDigest digest_in(std::string_view word);
std::string to_string(const RecordDigest& digest);

// Of the id, the labels and the names that the log itself gives, whatever a seating or a decision has made of them.
std::uint32_t own_heading(const LogEntry& log);

// For `void` and `refile` of one log: of its moves and result as written. The detail, which a stored digest may lack,
// is of its hands and layouts. Empty if it has no move and no result.
RecordDigest log_digest(const Decision& decision, const LogEntry& log);
// The log that a decision names may have gained its hands since. One under another name must fit the whole digest.
bool was_made_on(const Decision& decision, const LogEntry& log, bool is_named, const Registry& registry);

// Of the moves and the result alone.
std::string play_digest(const Game& game);
// For the `void` of a game: a detail for each log that it has.
RecordDigest void_digest(std::span<const Game> logs);
// Whether the game had no such log when it was voided.
bool came_after(const Decision& voiding, const Game& log);

// For another decision about a game: of its moves up to the one named; or, for `accept`, `score` and `forfeit`, of all
// its moves, findings and scores. The detail is of its players. Empty for a decision that holds whatever the record is.
RecordDigest record_digest(const Decision& decision, const Game& recorded, const Registry& registry);

// Nothing, if the record is no longer the one that the decision was made on. Otherwise the number that the move it
// names now has, which differs if a fuller log has come that writes down passes and answers.
std::optional<std::size_t> locate(const Decision& decision, const Game& recorded, const Registry& registry);

// Whether the colour by which it names a player still has the player whom it had.
bool keeps_its_player(const Decision& decision, const Game& game, const Registry& registry);

// Whether it is a `strike`, a `replace` or an `insert`.
bool names_a_move(const Decision& decision);

}  // namespace qalaa
