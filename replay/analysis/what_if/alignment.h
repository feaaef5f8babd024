// Two records of one game, move against move, so that one dropped line is one difference.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "replay/verifier/timeline.h"

namespace qalaa {

struct AlignedMove {
  enum class Agreement : std::uint8_t {
    Same,      // Though one may say more of it.
    Optional,  // A pass or an answer that only one has, and that no record needs.
    Beyond,    // The other record has ended.
    Missing,   // The other record goes on without it.
    Differs,
  };

  Agreement agreement{};
  std::array<std::size_t, 2> places{};  // In each record, from 1; or 0 if it is not there.

  bool disagrees() const { return agreement == Agreement::Missing || agreement == Agreement::Differs; }
};

// Every move of both that is not struck, in order, with the fewest differences.
std::vector<AlignedMove> aligned(const Game& first, const Game& second);

}  // namespace qalaa
