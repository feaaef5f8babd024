#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "replay/simulation/estimate.h"
#include "replay/simulation/match.h"

namespace qalaa {

enum class Measure : std::uint8_t {
  WinsSeat1,
  WinsSeat2,
  WinsSeat3,
  WinsSeat4,
  WinsRandom,
  WinsGreedy,
  WinsSearch,  // For each seat that the bot has.
  SharedWins,
  ScoreSpread,
  SalamShare,
  AttacksDefended,
  AttacksBoughtOff,
  AttacksHit,
  SameWinner,  // When the same hands are played again.
};
inline constexpr std::size_t measure_count = static_cast<std::size_t>(Measure::SameWinner) + 1;

std::string_view code_of(Measure measure);

// One figure of the results, under one set of rules or two.
struct Figure {
  Measure measure{};
  std::optional<Estimate> before{};
  std::optional<Estimate> after{};
  std::optional<Estimate> difference{};
  bool is_real = false;  // The difference is too large for luck, even among all the figures compared.

  bool is_share() const { return measure != Measure::ScoreSpread; }
};

// The sums behind the balance figures. Its size does not depend on the number of games.
class Balance {
 public:
  using Observations = std::array<Observation, measure_count>;

  // `match` is game `number`; some games are played a second time here.
  static Observations observe(const Match& match, const Lineup& lineup, const Rules& rules, std::uint64_t number,
                              Match& scratch);

  void add(const Observations& before, const std::optional<Observations>& after);
  void add(const Balance& more);
  // Wins by bot are among them only if the bots differ.
  std::vector<Figure> figures(const Lineup& lineup) const;

 private:
  struct Sums {
    Ratio before;
    Ratio after;
    Products paired;
  };

  std::array<Sums, measure_count> sums_{};
};

}  // namespace qalaa
