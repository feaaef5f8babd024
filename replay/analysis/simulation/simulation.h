#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "replay/analysis/simulation/balance.h"

namespace qalaa {

struct Simulation {
  static constexpr std::uint64_t always = 1'000'000;

  Lineup lineup{};
  std::uint64_t games = 0;
  Rules rules{};
  std::vector<Rules> variants{};  // Each is played on the same deals and compared with `rules`, and is not written.
  // In how many games of a million the written log hides cards, or has a slip. The figures are of the true games.
  std::uint64_t hidden = 0;
  std::uint64_t slipped = 0;

  // At the largest of its tables.
  int players() const;
  // One for each variant; or, with none, one for the figures of `rules` alone.
  std::vector<Balance> empty_balances() const;
  // Adds the deals from `first` up to `end` to them, and gives `write`, if it is set, the log of each.
  Result<> play(std::uint64_t first, std::uint64_t end, std::vector<Balance>& balances,
                const std::function<void(const Game&)>& write = {}) const;
  // All list the same figures.
  std::vector<Contrast> contrasts(const std::vector<Balance>& balances) const;
};

}  // namespace qalaa
