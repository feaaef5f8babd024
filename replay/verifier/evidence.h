#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "replay/verifier/explanation.h"

namespace qalaa {

// Finds the facts and the earlier moves behind the findings of one game.
class Evidence {
 public:
  Evidence(const Game& game, const Timeline& timeline, const Judgement& judgement);

  // Fills in `facts` and `rests_on` for the explanation's finding.
  void gather(Explanation& explanation) const;

 private:
  using Moves = std::vector<std::size_t>;

  void index_move(std::size_t number);
  void gather_for_move(const Step& step, Explanation& explanation) const;
  void add_later_proof(std::size_t number, const Lack& lack, Moves& rests_on) const;
  NotHeldFacts not_held(std::size_t number, Moves& rests_on) const;
  std::vector<NotHeldFacts::Copy> copies_before(std::size_t number, Card card) const;
  MissingHitFacts missing_hit(std::size_t attack_move) const;
  bool shows(std::size_t number, Card card) const;

  const Game& game_;
  const Timeline& timeline_;
  const Judgement& judgement_;
  // Each list has at most a few dozen moves, however long the game, which keeps explaining it linear.
  ByColour<Moves> spent_by_{};   // The moves whose card left that hand.
  ByColour<Moves> shown_by_{};   // The moves that showed something new of that hand.
  ByColour<Moves> hits_on_{};    // The hits that destroyed one of that castle's five.
  ByColour<Moves> scored_by_{};  // The first moves that changed that castle.
};

}  // namespace qalaa
