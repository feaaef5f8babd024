// What the players of one game did to each other: all that an audit keeps of it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "replay/core/game.h"

namespace qalaa {

struct AuditedMove {
  enum class Type : std::uint8_t {
    Gift,
    Protection,  // A defence or a truce for another's castle, once for each attack.
    Attack,
    BaseFound,
    BaseMissed,  // A hit that may have been at a standing Base, and is not shown to have found it.
  };

  Type type{};
  Colour by{};
  Colour to{};
  std::uint8_t standing = 0;  // For a hit: how many hidden cards there were to choose from.
  std::uint32_t move = 0;     // As the log numbers it.
};

struct AuditedGame {
  ColourSet seated{};
  ByColour<std::size_t> players{};  // The same number for the same person in every game.
  ByColour<ColourSet> rivals{};     // Everybody else but a partner.
  std::vector<AuditedMove> deeds{};
};

// Under the game's own rules. A move with a fault of its own is left out.
AuditedGame audited(const Game& game, const ByColour<std::size_t>& players);

}  // namespace qalaa
