// What the bots that weigh their options have in common.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "engine/random.h"
#include "engine/table.h"

namespace qalaa {

// One for each option of a Choice: the higher, the better.
using Worths = StaticVector<std::int64_t, MoveList::capacity>;

template <class Appraisal>
Worths worths_by(const Appraisal& appraisal, const View& view, const Choice& choice) {
  Worths worths;
  const bool has_house_rules = !view.rules().house_rules.empty();
  for (const Move& option : choice.options)
    worths.push_back(appraisal.of(option) + (has_house_rules ? appraisal.of_gains(view.house_points_from(option)) : 0));
  return worths;
}

// The place of the highest, and of any one of them on a tie. Options that are worse change nothing, not even
// the number drawn, so a rule that bars only those leaves the game as it was.
inline std::size_t any_best(const Worths& worths, Random& random) {
  const std::int64_t highest = std::ranges::max(worths);
  StaticVector<std::size_t, Worths::capacity> best;
  for (std::size_t index = 0; index < worths.size(); ++index) {
    if (worths[index] == highest) best.push_back(index);
  }
  return random.pick(best);
}

// What stands after a hit has found a card of this kind.
inline Remains after_hit(Remains remains, Kind kind, const Rules& rules) {
  if (kind != Kind::Base || remains.size() == 1 || !rules.has(Option::BaseFallsLast)) --remains[kind];
  return remains;
}

// What one more Naqsh arm beside it adds to a castle's score.
inline int development_points(const View& view, Colour castle) {
  const bool scores_nothing = view.rules().has(Option::BaseDecides) && view.remains(castle)[Kind::Base] == 0;
  return scores_nothing ? 0 : view.rules().points.of(Kind::NaqshArm);
}

}  // namespace qalaa
