// tournament.toml: what was agreed before the first round.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules.h"
#include "replay/core/decision.h"

namespace qalaa {

enum class PairingSystem : std::uint8_t { Rotation, Swiss };

constexpr std::string_view code_of(PairingSystem system) {
  return system == PairingSystem::Swiss ? "swiss" : "rotation";
}

enum class TieBreak : std::uint8_t { Score, Wins, Opponents };

constexpr std::string_view code_of(TieBreak tie_break) {
  return std::to_array<std::string_view>({"score", "wins", "opponents"})[static_cast<std::size_t>(tie_break)];
}

// What each place in a game earns, in parts of a point.
class PlacePoints {
 public:
  // "3,2,1,0", for a table of at least `fewest_places`.
  static Result<PlacePoints> parse(std::string_view text, std::size_t fewest_places);

  std::size_t places() const { return parts_.size(); }
  // A smaller table keeps the first and the last place's points, and a table of three takes the mean of the others.
  std::vector<std::int64_t> at_table_of(std::size_t seats) const;
  // What a bye is worth.
  std::int64_t mean_at_table_of(std::size_t seats) const;
  std::string text() const;

 private:
  std::vector<std::int64_t> parts_{3 * parts_per_point, 2 * parts_per_point, parts_per_point, 0};
};

// "2.5", or "1.33" for a third.
std::string points_text(std::int64_t parts);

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
