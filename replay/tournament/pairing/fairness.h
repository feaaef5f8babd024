// What both systems share out evenly: byes, and the places at a table.
#pragma once

#include <vector>

#include "engine/random.h"
#include "replay/tournament/pairing/pairing.h"

namespace qalaa {

// Gives byes so that nobody has a second before everybody present has had one.
class ByeQueue {
 public:
  // Of those who have had as few, the first in `order` goes first; but a late arrival, last.
  ByeQueue(const Field& field, Group order);

  Group take(std::size_t count);
  // How many can be given before somebody has had more than somebody else had at first.
  std::size_t left_in_lap() const;

 private:
  Group order_;
  std::vector<std::size_t> byes_;
};

// Orders each table of the plan so that every player has each seat about as often, the history included.
void spread_seats(const Field& field, std::vector<RoundDraw>& plan, Random random);

Group everybody_in(const RoundDraw& draw);

}  // namespace qalaa
