#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/bots.h"
#include "replay/core/problem.h"

namespace qalaa {

class OutsideBot;

// One of our bots, or a program.
struct Contestant {
  Contestant(Bot own = Bot::Random) : bot(own) {}

  // As `--bots` gives it: "greedy", or "exec:./bot.py".
  static Result<Contestant> named(std::string_view name);
  std::string name() const;

  Bot bot;
  std::shared_ptr<OutsideBot> outside;  // If there is one, it plays instead.
};

// Who plays, and from which seed.
struct Lineup {
  ByColour<Contestant> bots{};  // A smaller table seats the first of them.
  bool rotate = false;          // Each game moves the bots on by one seat.
  std::uint64_t seed = 0;

  // Which of `bots` has that seat in that game.
  Colour entrant_at(Colour seat, std::uint64_t game, int players) const;
  std::vector<std::string> names(int players) const;
  bool has_outside_bot() const;
};

}  // namespace qalaa
