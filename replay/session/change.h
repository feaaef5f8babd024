// The steps of a recording. A game is its changes, of which the first is a GameDetails.
#pragma once

#include <cstddef>
#include <cstdint>
#include <variant>
#include <vector>

#include "replay/core/game.h"
#include "replay/views/audience.h"

namespace qalaa {

// All of a game but its moves. It replaces the one before.
struct GameDetails {
  Game game;

  static GameDetails of(Game game);
  bool operator==(const GameDetails&) const = default;
};

struct Undo {
  std::int64_t unix_millis = 0;

  bool operator==(const Undo&) const = default;
};

// Puts `moves` in place of `remove` moves that stand, from move `at`.
struct Amend {
  std::size_t at = 1;
  std::size_t remove = 0;
  std::vector<LoggedMove> moves{};

  bool fits(const Game& game) const { return at >= 1 && at - 1 + remove <= game.moves.size(); }
  bool operator==(const Amend&) const = default;
};

using Change = std::variant<GameDetails, LoggedMove, Undo, Amend>;

// An undo needs a move that stands, and an Amend must fit. The moves that they take out go to `undone`.
void make_change(Change change, Game& game);

// What everybody at the table may see of it.
Change view_of_table(const Change& change);

}  // namespace qalaa
