#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/bots.h"
#include "replay/core/game.h"
#include "replay/core/problem.h"

namespace qalaa {

// A player that is none of our bots. replay/host supplies programs.
class OutsidePlayer {
 public:
  virtual ~OutsidePlayer() = default;

  virtual std::string name() const = 0;
  virtual void begin_game() = 0;
  // `game` is the game so far, of which the player may be told only what their seat has seen.
  virtual Result<Move> choose(Game game, ArmCounts hand, const Choice& choice) = 0;
};

Result<Bot> bot_named(std::string_view name);

// One of our bots, or a program.
struct Contestant {
  Contestant(Bot own = Bot::Random) : bot(own) {}

  std::string name() const;

  Bot bot;
  std::shared_ptr<OutsidePlayer> outside;  // If there is one, it plays instead.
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
