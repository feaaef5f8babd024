#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/hindsight.h"
#include "engine/position.h"

namespace qalaa {

// A position between turns, from which a search sets out.
struct Start {
  Position position;
  Hindsight hindsight;
};

// Tells apart the hands that one search can meet, with what its hits have said of them. Each word has room to spare in
// its top 12 bits.
using HandsKey = std::array<std::uint64_t, 2 * all_colours.size()>;
HandsKey hands_key(const Hands& hands, const Hindsight& hindsight);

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
