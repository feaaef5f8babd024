#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "replay/formats/writer.h"
#include "replay/simulation/balance.h"

namespace qalaa {

struct Simulation {
  static constexpr std::uint64_t always = 1'000'000;

  Lineup lineup{};
  std::uint64_t games = 0;
  Rules rules{};
  std::optional<Rules> compared{};  // Played on the same deals, and not written.
  // In how many games of a million the written log hides cards, or has a slip. The figures are of the true games.
  std::uint64_t hidden = 0;
  std::uint64_t slipped = 0;

  // Writes the games if there is a writer, and tells `progress` how many are done.
  Balance run(unsigned jobs, LogWriter* writer, const std::function<void(std::uint64_t)>& progress) const;
};

}  // namespace qalaa
