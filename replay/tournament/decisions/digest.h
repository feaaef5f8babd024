// What binds a decision to the record that it was made on. Stored folders hold these digests, so they never change.
#pragma once

#include <optional>
#include <string>

#include "replay/tournament/decisions/registry.h"

namespace qalaa {

// For `void` and `refile` of one log: of its moves and result as written. Empty if it has neither.
std::string log_digest(const Decision& decision, const LogEntry& log, const Registry& registry);

// For a decision about a game: of its players and its moves up to the one named; or, for `accept` and `score`, of all
// its moves, findings and scores. Empty for a decision that holds whatever the record says.
std::string record_digest(const Decision& decision, const Game& recorded, const Registry& registry);

bool is_digest(std::string_view word);

// Nothing, if the record is no longer the one that the decision was made on. Otherwise the number that the move it
// names now has, which differs if a fuller log has come that writes down passes and answers.
std::optional<std::size_t> locate(const Decision& decision, const Game& recorded, const Registry& registry);

// Whether it is a `strike`, a `replace` or an `insert`.
bool names_a_move(const Decision& decision);

}  // namespace qalaa
