#pragma once

#include <array>

#include "engine/hindsight.h"
#include "engine/position.h"
#include "engine/random.h"

namespace qalaa {

// Every card of a new game, in any edition. A colour that is not seated has none.
struct DealtCards {
  using Layout = StaticVector<Kind, largest_castle>;

  ByColour<StaticVector<Arm, largest_hand>> hands{};
  ByColour<Layout> layouts{};

  static DealtCards shuffled(const SetUp& set_up, const Seating& seating, Random& random);
  // With the set-up and the seated colours that it was shuffled for.
  Position opening(const Rules& rules, const Seating& seating = all_colours) const;
};

// The same for the standard set-up, in lists of fixed length.
struct Cards {
  ByColour<std::array<Arm, hand_size>> hands{};
  ByColour<std::array<Kind, castle_size>> layouts{};

  static Cards shuffled(Random& random);
  Position opening(const Rules& rules, const Seating& seating = all_colours) const;
};

// The same moment with every hand and layout known, drawn at random from those that fit what is known.
Position sample_world(const Position& known, const Hindsight& hindsight, Random& random);

}  // namespace qalaa
