#pragma once

#include <cstdint>
#include <optional>

#include "engine/hands.h"
#include "engine/types.h"

namespace qalaa {

struct DealFault {
  enum class Reason : std::uint8_t { WrongSize, NotAnArm, TooManyCopies };

  Reason reason{};
  Colour player{};
  std::optional<Card> card{};

  constexpr bool operator==(const DealFault&) const = default;
};

struct Deal {
  Hands hands{};
  std::optional<DealFault> fault{};  // The first, in seat order.
};

// Checks recorded hands against 1.4; an empty one was not recorded. What is wrong counts as not recorded:
// a whole hand of the wrong size, a card that is no arm, every copy of a card that appears too often.
Deal read_deal(const Seating& seating, const ByColour<RecordedCards>& recorded, const SetUp& set_up = {});

}  // namespace qalaa
