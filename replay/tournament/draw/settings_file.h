// tournament.toml: what was agreed before the first round.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/rules.h"
#include "replay/tournament/standings/place_points.h"

namespace qalaa {

enum class PairingSystem : std::uint8_t { Rotation, Swiss };

constexpr std::string_view code_of(PairingSystem system) {
  return system == PairingSystem::Swiss ? "swiss" : "rotation";
}

enum class TieBreak : std::uint8_t { Score, Wins, Opponents };

constexpr std::string_view code_of(TieBreak tie_break) {
  return std::to_array<std::string_view>({"score", "wins", "opponents"})[static_cast<std::size_t>(tie_break)];
}

struct TournamentSettings {
  static constexpr std::size_t most_rounds = 100;

  std::string name{};
  std::string date{};
  std::size_t rounds = 5;
  PairingSystem system = PairingSystem::Rotation;
  std::int64_t seed = 1;
  PlacePoints points{};
  std::vector<TieBreak> tie_breaks{TieBreak::Score, TieBreak::Wins};
  Rules rules{};
  bool tables_of_three = false;
  bool results_only = false;

  std::size_t table_size() const { return static_cast<std::size_t>(rules.set_up.players); }
  // Whether the settings go together.
  Result<> check() const;
};

// One setting, with its value as the command line gives it.
Result<> set_setting(std::string_view key, const std::string& value, TournamentSettings& settings);
Result<TournamentSettings> read_settings(const std::string& text);
std::string settings_text(const TournamentSettings& settings);

}  // namespace qalaa
