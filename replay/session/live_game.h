#pragma once

#include <cstdint>
#include <span>
#include <variant>
#include <vector>
#include "replay/core/game.h"
#include "replay/core/problem.h"
#include "replay/verifier/judgement.h"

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

// One stored step of a recording. A game is its changes, of which the first is a GameDetails.
using Change = std::variant<GameDetails, LoggedMove, Undo>;

// A game that is being played, judged after each change.
class LiveGame {
 public:
  LiveGame() = default;
  explicit LiveGame(std::span<const Change> changes);

  // Why the change cannot come next, if it cannot.
  Result<> admits(const Change& change) const;
  // Makes a change that is admitted, and returns the findings that it brings.
  std::vector<Finding> apply(Change change);

  bool started() const { return !changes_.empty(); }
  std::span<const Change> changes() const { return changes_; }
  const Game& game() const { return game_; }
  const Position& position() const { return position_; }

 private:
  void change_game(const Change& change);
  void replay();
  std::vector<Finding> new_findings();

  std::vector<Change> changes_;
  Game game_;
  Position position_{Rules{}};
  std::vector<Finding> reported_;
};

// The game's claims, with these in place of any earlier ones for the same players.
std::vector<Claim> corrected(std::vector<Claim> claims, std::span<const Claim> later);

}  // namespace qalaa
