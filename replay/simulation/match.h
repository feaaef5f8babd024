#pragma once

#include <cstdint>
#include <vector>

#include "engine/bots.h"
#include "engine/sampling.h"
#include "replay/core/game.h"

namespace qalaa {

// Who plays, and from which seed.
struct Lineup {
  ByColour<Bot> bots{};
  bool rotate = false;  // Each game moves the bots on by one seat.
  std::uint64_t seed = 0;

  ByColour<Bot> bots_in(std::uint64_t game) const;
};

// One simulated game. It depends only on the lineup, the rules and its number, and its deal not on the rules.
class Match {
 public:
  // `attempt` plays the same hands again with other luck.
  void play(const Lineup& lineup, const Rules& rules, std::uint64_t number, std::uint64_t attempt = 0);

  const std::vector<Move>& moves() const { return moves_; }
  const ByColour<Bot>& bots() const { return bots_; }
  const ByColour<int>& scores() const { return scores_; }
  ColourSet winners() const { return winners_; }
  // Everything written down: hands, layouts, moves and result.
  void write_to(Game& game) const;

 private:
  Rules rules_;
  Cards cards_;
  ByColour<Bot> bots_;
  std::vector<Move> moves_;
  ByColour<int> scores_;
  ColourSet winners_;
};

}  // namespace qalaa
