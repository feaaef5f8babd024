// Who sits with whom. Everything here depends on the field alone, so the same seed gives the same seating.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/random.h"

namespace qalaa {

// Players, by their places among the entrants. At a table, they are in playing order.
using Group = std::vector<std::size_t>;

// One round.
struct RoundDraw {
  std::vector<Group> tables{};
  Group byes{};

  bool operator==(const RoundDraw&) const = default;
};

struct Entrant {
  std::size_t club = 0;  // 0 for none.
  std::int64_t points = 0;
  std::int64_t score = 0;
};

struct Field {
  std::vector<Entrant> entrants{};
  Group present{};  // Those to be seated, in rising order. They must fill a table.
  std::vector<RoundDraw> history{};
  std::size_t table_size = 4;
  bool tables_of_three = false;
  std::size_t rounds = 1;  // Planned in all, those played included.
  std::uint64_t seed = 0;
};

// The next round, and then the rest of those planned. Players are kept apart, and then clubs.
std::vector<RoundDraw> rotation_plan(const Field& field);
// Whether the first round, if there has been one, is the one that rotation_plan() gives these entrants.
bool began_as_planned(const Field& field);
// The next round: nobody meets again, and then like points sit together, and then clubs are kept apart.
RoundDraw swiss_round(const Field& field);

// Largest first. Whoever is left over has a bye.
std::vector<std::size_t> table_sizes(const Field& field, std::size_t players);
// How many times two players share a table in these rounds who have done so before.
std::size_t repeats_of(const Field& field, std::span<const RoundDraw> plan);
// Whether counting alone shows that somebody must meet again within this many more rounds.
bool repeats_are_certain(const Field& field, std::size_t rounds);

// Rounds of tables of four in which nobody meets twice, for the players from 0 to 4 * tables - 1: `rounds` of them or
// more, if such a design is known, and otherwise the longest known, which may have none.
std::vector<RoundDraw> known_design(std::size_t tables, std::size_t rounds);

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
// Each number is replaced by what `numbers` has at that place.
Group renumbered(Group group, const Group& numbers);

}  // namespace qalaa
