#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "replay/formats/writer.h"
#include "replay/analysis/simulation/balance.h"

namespace qalaa {

// Is told how many deals are done.
using Progress = std::function<void(std::uint64_t)>;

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
  // One comparison for each variant; or, with none, one that has only the figures of `rules`. All list the same
  // figures. It writes the games if there is a writer. Throws Failure.
  std::vector<Contrast> run(unsigned jobs, LogWriter* writer, const Progress& progress) const;
};

}  // namespace qalaa
