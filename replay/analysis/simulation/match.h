#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/sampling.h"
#include "engine/scoring.h"
#include "replay/analysis/simulation/lineup.h"
#include "replay/core/game.h"

namespace qalaa {

// One simulated game. It depends only on the lineup, the rules and its number, and its deal only on the set-up.
class Match {
 public:
  // `attempt` plays the same hands again with other luck. Only an outside player can fail.
  Result<> play(const Lineup& lineup, const Rules& rules, std::uint64_t number, std::uint64_t attempt = 0);

  const Rules& rules() const { return rules_; }
  std::span<const Colour> players() const {
    return std::span(all_colours).first(static_cast<std::size_t>(rules_.set_up.players));
  }
  const std::vector<Move>& moves() const { return moves_; }
  const Position& end() const { return end_; }
  const Scores& scores() const { return scores_; }
  ColourSet winners() const { return winners_; }
  // Whether these very moves would be a whole legal game with the same scores and winners under other rules.
  bool stands_under(const Rules& other) const;
  // Everything written down: hands, layouts, moves and result.
  void write_to(Game& game) const;

 private:
  void write_so_far(Game& game) const;

  Rules rules_;
  DealtCards cards_;
  std::vector<Move> moves_;
  Position end_{rules_};
  Scores scores_;
  ColourSet winners_;
};

}  // namespace qalaa
