// The first step from a log to the standings: holding it against the list of players and the seating.
#pragma once

#include "replay/core/log_entry.h"
#include "replay/tournament/draw/draw.h"

namespace qalaa {

// The table that a log is of, by its id, its round and table, or its players. Null if it is of none.
const SeatedTable* table_of_log(const Game& game, const Draw& draw);

// Gives a game what the tournament knows of it: its id and labels, the seats that it leaves out, each name as it is
// shown, and the rules. A name that fits nobody stays as it is.
void seat_entry(LogEntry& entry, const Draw& draw);

// Whether the name is that of somebody who has another table, or a bye, in that round.
bool is_of_another_table(const std::string& name, const SeatedTable& table, const Draw& draw);

// The number in an id such as "r2-t1", or nothing.
std::string round_in(std::string_view id);

}  // namespace qalaa
