#pragma once

#include <cstdint>
#include <vector>

#include "engine/random.h"
#include "engine/table.h"

namespace qalaa {

// What one player can guess of the hidden cards. Of the deals that fit the game so far, it favours those in which the
// others have played as most people do: good cards first, poor ones thrown away, and an attack stopped if it could be.
class Beliefs {
 public:
  Beliefs(const View& view, Random& random);

  // The table as it may really be.
  Table draw(Random& random) const;

 private:
  View::Knowledge known_;
  std::vector<Hands> deals_;
  std::vector<std::size_t> weights_so_far_;  // Of each deal and those before it.
};

}  // namespace qalaa
