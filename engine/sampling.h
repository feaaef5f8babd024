#pragma once

#include "engine/hindsight.h"
#include "engine/position.h"
#include "engine/random.h"

namespace qalaa {

// Every card of a new game. A colour that is not seated has none.
struct DealtCards {
  using Layout = StaticVector<Kind, largest_castle>;

  ByColour<StaticVector<Arm, largest_hand>> hands{};
  ByColour<Layout> layouts{};

  static DealtCards shuffled(const SetUp& set_up, const Seating& seating, Random& random);
  // With the set-up and the seated colours that it was shuffled for.
  Position opening(const Rules& rules, const Seating& seating = all_colours) const;
};

// The same moment with every hand and layout known, drawn at random from those that fit what is known.
Position sample_world(const Position& known, const Hindsight& hindsight, Random& random);

}  // namespace qalaa
