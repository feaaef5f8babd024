#pragma once

#include <cstdint>
#include <optional>

#include "engine/hindsight.h"
#include "engine/position.h"

namespace qalaa {

// What is to happen in the rest of a game: how many Naqsh arms each castle gets, and how many hits it takes.
struct Demand {
  ByColour<std::uint8_t> naqsh{};
  ByColour<std::uint8_t> hits{};

  bool operator==(const Demand&) const = default;
};

// Whether some deal and some legal play, from between two turns, do exactly that and nothing else to the
// castles. Each position visited takes one from `budget`; if that runs out there is no answer.
std::optional<bool> can_reach(const Position& position, const Hindsight& hindsight, const Demand& demand,
                              std::int64_t& budget);

}  // namespace qalaa
