#pragma once

#include <span>
#include <vector>

#include "replay/core/language.h"
#include "replay/core/problem.h"
#include "replay/session/change.h"
#include "replay/verifier/judgement.h"
#include "replay/views/json.h"

namespace qalaa {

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
  bool is_over() const { return position().phase() == Phase::Over; }
  std::span<const Change> changes() const { return changes_; }
  const Game& game() const { return game_; }
  const Position& position() const { return positions_.back(); }

 private:
  Faults play_from(std::size_t move);
  std::vector<Finding> new_findings();

  std::vector<Change> changes_;
  Game game_;
  std::vector<Position> positions_{Position(Rules{})};  // The opening, and the position after each move.
  std::vector<Finding> reported_;
};

// A record this long is no game. Only the latest move is judged, so that each costs the same.
bool is_overlong(const Game& game);

// As findings_json() gives them to the table.
Json live_findings_json(std::span<const Finding> findings, const Game& game, Language language);

// The game's claims, with these in place of any earlier ones for the same players.
std::vector<Claim> corrected(std::vector<Claim> claims, std::span<const Claim> later);

}  // namespace qalaa
