#pragma once

#include <cstddef>
#include <vector>

#include "engine/hindsight.h"
#include "engine/position.h"
#include "replay/core/game.h"
#include "replay/verifier/judge.h"

namespace qalaa {

// One move with the table around it. A move that the arbiter struck changes nothing and has no faults.
struct Step {
  Position before;  // A truce with no recorded answer is still waiting here.
  Outcome outcome;
  // The numbers of earlier moves, or 0: the latest turn, the attack that this move concerns,
  // the latest truce offer, and the move that stopped that attack or hit for it.
  std::size_t last_turn = 0;
  std::size_t attack_move = 0;
  std::size_t offer_move = 0;
  std::size_t closing_move = 0;
  // Once a refusal has left only the hit: the offer, and the move that refused it in words or by implication.
  std::size_t refused_move = 0;
  std::size_t refusal_move = 0;

  // The position that the move met, once any answer that it implies has been given.
  Position met() const;
};

// Every position of a game, for those who show or explain it.
class Timeline {
 public:
  Timeline(const Game& game, const Rules& rules);

  const Opening& opening() const { return opening_; }
  std::size_t size() const { return steps_.size(); }
  // Moves are numbered from 1.
  const Step& step(std::size_t move) const { return steps_.at(move - 1); }
  // The position after that many moves, from 0 to size().
  const Position& after(std::size_t moves) const { return moves < steps_.size() ? steps_[moves].before : last_; }
  // The same as after(size()), but with a waiting truce accepted.
  const Position& end() const { return end_; }
  // The position to show after that many moves: the last is end().
  const Position& shown_after(std::size_t moves) const { return moves == size() ? end_ : after(moves); }
  // What the excuses of the first moves say of the hands. One that those moves prove wrong says nothing.
  Hindsight hindsight_after(std::size_t moves) const;

 private:
  Opening opening_;
  std::vector<Step> steps_;
  Position last_;
  Position end_;
};

}  // namespace qalaa
