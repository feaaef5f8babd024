// The last step: from judged games to the table.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "replay/tournament/draw/settings_file.h"
#include "replay/tournament/standings/roster.h"

namespace qalaa {

// What a player did in one round of a tournament.
struct RoundRecord {
  std::size_t round = 0;
  std::size_t table = 0;  // 0 for a bye, or where it is not known.
  bool bye = false;
  const TournamentGame* game = nullptr;  // Only if it counts.
  Colour colour{};
  std::int64_t parts = 0;
};

// What adds up over games, and over a season.
struct Totals {
  std::size_t rank = 0;  // 0 for a player who is disqualified.
  std::int64_t games = 0;
  std::int64_t parts = 0;  // Of table points, with byes, bonuses and penalties.
  std::int64_t score = 0;
  std::int64_t wins = 0;  // A shared win is a win.

  bool operator==(const Totals&) const = default;
};

struct Standing : Totals {
  std::size_t player = 0;  // In the roster.
  std::int64_t penalty = 0;
  std::int64_t bonus = 0;
  std::int64_t parts_before_cut = 0;  // The first cut; all of them, if there is none.
  std::optional<double> opponents{};  // Their mean parts, where that is a tie-break and somebody was met.
  std::uint32_t byes = 0;
  std::uint32_t withdrawn = 0;  // The first round that the player misses, or 0.
  std::uint32_t cut = 0;        // The size of the last cut that the player made, or 0.
  bool disqualified = false;
  std::vector<RoundRecord> rounds{};  // Only under a list of players.
};

// What the table is made from. There must be points for every seat of each game that counts.
struct Ranking {
  const Games& games;
  const Roster& roster;
  const Registry& registry;
  const PlacePoints& points;
  std::span<const Round> rounds;  // Those whose seats and byes count.
  std::size_t last_round;         // A decision that was made in a later one is left out.
  bool is_of_chosen_games;        // Only their players have a bonus or a penalty.
};

// Best first. Players who tie on everything share a rank, and come in the order of their names.
std::vector<Standing> standings_of(const Ranking& ranking);

// For a tie-break, a bye counts as its player's own mean score.
double score_with_byes(double sum, double games, double byes);

// What a seat earns in a game that counts.
std::int64_t parts_earned(const TournamentGame& game, Colour seat, const PlacePoints& points);

}  // namespace qalaa
