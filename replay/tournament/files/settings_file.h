// tournament.toml: what was agreed before the first round.
#pragma once

#include <cstdint>
#include <string>

#include "engine/rules.h"
#include "replay/tournament/place_points.h"

namespace qalaa {

enum class PairingSystem : std::uint8_t { Rotation, Swiss };

constexpr std::string_view code_of(PairingSystem system) {
  return system == PairingSystem::Swiss ? "swiss" : "rotation";
}

struct TournamentSettings {
  static constexpr std::size_t most_rounds = 100;

  std::string name{};
  std::size_t rounds = 5;
  PairingSystem system = PairingSystem::Rotation;
  std::int64_t seed = 1;
  PlacePoints points{};
  Rules rules{};
  bool tables_of_three = false;
  bool results_only = false;

  std::size_t table_size() const { return static_cast<std::size_t>(rules.set_up.players); }
  // Whether the settings go together.
  Result<> check() const;
};

// Throws Failure if the file cannot be read at all.
Result<TournamentSettings> read_settings(const std::string& path);
std::string settings_text(const TournamentSettings& settings);

}  // namespace qalaa
