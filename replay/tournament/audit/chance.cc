#include "replay/tournament/audit/chance.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace qalaa {
namespace {

double share_of_each(const RandomDraw& draw) { return 1.0 / static_cast<double>(draw.possible.size()); }

// Works with how far each draw falls short of its best, since only totals that fall short by little matter.
double exact_chance(std::span<const RandomDraw> draws) {
  int shortfall = 0;
  for (const RandomDraw& draw : draws) shortfall += std::ranges::max(draw.possible) - draw.seen;
  std::vector<double> chances(static_cast<std::size_t>(shortfall) + 1);
  chances.front() = 1;
  for (const RandomDraw& draw : draws) {
    const int best = std::ranges::max(draw.possible);
    std::vector<double> next(chances.size());
    for (const int value : draw.possible) {
      const auto step = static_cast<std::size_t>(best - value);
      for (std::size_t total = step; total < next.size(); ++total)
        next[total] += chances[total - step] * share_of_each(draw);
    }
    chances = std::move(next);
  }
  return std::accumulate(chances.begin(), chances.end(), 0.0);
}

// Every tilt gives a bound, and the bound is convex in it.
double bounded_chance(std::span<const RandomDraw> draws) {
  const auto log_bound = [draws](double tilt) {
    double total = 0;
    for (const RandomDraw& draw : draws) {
      double mean = 0;
      for (const int value : draw.possible) mean += std::exp(tilt * (value - draw.seen)) * share_of_each(draw);
      total += std::log(mean);
    }
    return total;
  };
  double low = 0;
  double high = 3;
  for (int round = 0; round < 30; ++round) {
    const double third = (high - low) / 3;
    if (log_bound(low + third) > log_bound(high - third)) {
      low += third;
    } else {
      high -= third;
    }
  }
  return std::exp(log_bound(low));
}

}  // namespace

double chance_of_total(std::span<const RandomDraw> draws) {
  const double chance = draws.size() <= most_exact_draws ? exact_chance(draws) : bounded_chance(draws);
  return std::clamp(chance, std::numeric_limits<double>::min(), 1.0);
}

double least_chance(std::span<const RandomDraw> draws) {
  double chance = 1;
  for (const RandomDraw& draw : draws)
    chance *=
        static_cast<double>(std::ranges::count(draw.possible, std::ranges::max(draw.possible))) * share_of_each(draw);
  return chance;
}

bool is_ordinary(std::span<const RandomDraw> draws) {
  double excess = 0;
  double variance = 0;
  for (const RandomDraw& draw : draws) {
    const double mean = std::accumulate(draw.possible.begin(), draw.possible.end(), 0.0) * share_of_each(draw);
    excess += draw.seen - mean;
    for (const int value : draw.possible) variance += (value - mean) * (value - mean) * share_of_each(draw);
  }
  return excess <= std::sqrt(variance);
}

std::size_t correction_for(std::vector<double> least_chances, double level) {
  std::ranges::sort(least_chances);
  std::size_t tests = 1;
  while (tests < least_chances.size() && least_chances[tests] * static_cast<double>(tests) <= level) ++tests;
  return tests;
}

}  // namespace qalaa
