// Patterns across games that luck seldom makes. docs/audit.md explains each detector.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <variant>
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

// What the players of one game did to each other: all that an audit keeps of it.
struct AuditedGame {
  ColourSet seated{};
  ByColour<std::size_t> players{};  // The same number for the same person in every game.
  ByColour<ColourSet> rivals{};     // Everybody else but a partner.
  std::vector<AuditedMove> deeds{};
};

// Under the game's own rules. A move with a fault of its own is left out.
AuditedGame audited(const Game& game, const ByColour<std::size_t>& players);

// The most that the chance of any signal may be in an honest tournament. The detectors share it equally.
inline constexpr double false_alarm_rate = 0.05;

struct BaseHits {
  std::size_t hits = 0;
  std::size_t found = 0;
  double expected = 0;
};

inline constexpr std::array<AuditedMove::Type, 3> favour_types{AuditedMove::Type::Gift, AuditedMove::Type::Protection,
                                                               AuditedMove::Type::Attack};

struct Favours {
  // What one player did in the games that the two shared.
  struct Count {
    int to_the_other = 0;
    double to_each_of_the_rest = 0;
  };

  std::size_t games = 0;
  std::array<std::array<Count, favour_types.size()>, 2> by_player{};
};

struct Signal {
  struct Lead {
    std::size_t game = 0;  // Its place among those audited.
    std::vector<std::uint32_t> moves{};
  };

  std::vector<std::size_t> players{};
  std::variant<BaseHits, Favours> seen{};
  double chance = 1;            // Of so much from luck, for these players alone.
  double corrected_chance = 1;  // Allowing for every test that was made.
  std::vector<Lead> leads{};

  std::string_view kind() const { return std::holds_alternative<BaseHits>(seen) ? "base-hits" : "favours"; }
};

struct Detected {
  std::vector<Signal> signals{};  // The least likely first.
  std::size_t looked_at = 0;      // Players, or pairs.
  std::size_t testable = 0;       // Those with enough in the logs to raise a signal.
};

Detected base_hits_in(std::span<const AuditedGame> games);
Detected favours_in(std::span<const AuditedGame> games);

}  // namespace qalaa
