// The arithmetic of luck: how likely a total is, and how unlikely it must be when many are looked at.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace qalaa {

// One value that came out of several which chance would give equally often.
struct RandomDraw {
  int seen = 0;
  std::vector<int> possible{};
};

// The chance that independent draws add up to as much as was seen. It is exact for up to `most_exact_draws`;
// beyond that it is Chernoff's bound, which is never too small.
inline constexpr std::size_t most_exact_draws = 500;
double chance_of_total(std::span<const RandomDraw> draws);
// The chance of the highest total that they could give.
double least_chance(std::span<const RandomDraw> draws);
// Whether the total is too near its mean to be worth working out.
bool is_ordinary(std::span<const RandomDraw> draws);

// By how much to multiply each test's chance, so that luck takes any of them below `level` no more often than that.
// This is Bonferroni's correction, leaving out the tests that have too little data to get there (Tarone, 1990).
std::size_t correction_for(std::vector<double> least_chances, double level);

}  // namespace qalaa
