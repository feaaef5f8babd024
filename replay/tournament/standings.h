#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <vector>

#include "replay/tournament/place_points.h"
#include "replay/tournament/roster.h"

namespace qalaa {

// What a player did in one round of a tournament.
struct RoundRecord {
  std::size_t round = 0;
  std::size_t table = 0;  // 0 for a bye, or where it is not known.
  bool bye = false;
  const Bout* bout = nullptr;  // Only if it counts.
  Colour colour{};
  std::int64_t parts = 0;
};

struct Standing {
  std::size_t player = 0;  // In the roster.
  std::size_t rank = 0;    // 0 for a player who is disqualified.
  std::int64_t games = 0;
  std::int64_t parts = 0;  // Of table points, with byes, and after any penalty.
  std::int64_t score = 0;
  std::int64_t wins = 0;  // A shared win is a win.
  std::int64_t penalty = 0;
  std::int64_t byes = 0;
  std::size_t withdrawn = 0;  // The first round that the player misses, or 0.
  bool disqualified = false;
  std::vector<RoundRecord> rounds{};  // Only under a list of players.
  // From every game that is not void, counted or pending.
  std::int64_t seated = 0;
  std::int64_t fouls = 0;
  std::array<std::int32_t, all_actions.size()> actions{};  // Only under Keep::WholeLogs.
};

// Best first. Players who tie on everything share a rank, and come in the order of their names.
// There must be points for every seat of each game that counts.
std::vector<Standing> standings_of(const std::deque<Bout>& bouts, const Roster& roster, const Decisions& decisions,
                                   const PlacePoints& points);

}  // namespace qalaa
