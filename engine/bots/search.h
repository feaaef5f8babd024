// Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012), for one observer: each playout
// guesses the hidden cards anew, and a node is all that the player would have seen by then. Rivals are taken to be
// greedy.
#pragma once

#include "engine/random.h"
#include "engine/table.h"

namespace qalaa {

// The View's table must have kept its record from the start.
Move searched_move(const View& view, const Choice& choice, Random& random);
// The same with every hand known, and then with every layout too.
Move spied_move(const Table& table, const Choice& choice, Random& random);
Move foreseen_move(const Table& table, const Choice& choice, Random& random);

}  // namespace qalaa
