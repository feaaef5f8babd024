#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "replay/tournament/roster.h"

namespace qalaa {

// What each place in a game earns, in parts of a point.
using PlacePoints = std::array<std::int64_t, all_colours.size()>;
inline constexpr PlacePoints usual_points{3 * parts_per_point, 2 * parts_per_point, parts_per_point, 0};

struct Standing {
  std::size_t player = 0;  // In the roster.
  std::size_t rank = 0;
  std::int64_t games = 0;
  std::int64_t parts = 0;  // Of table points, after any penalty.
  std::int64_t score = 0;
  std::int64_t wins = 0;  // A shared win is a win.
  std::int64_t penalty = 0;
  // From every game that is not void, counted or pending.
  std::int64_t seated = 0;
  std::int64_t fouls = 0;
  std::array<std::int64_t, all_actions.size()> actions{};
};

// Best first. Players who tie on everything share a rank, and come in the order of their names.
std::vector<Standing> standings_of(const Tournament& tournament, const Roster& roster, const PlacePoints& points);

// Those with the highest score who did not forfeit, in a game that counts.
ColourSet winners_of(const Bout& bout);

}  // namespace qalaa
