#include "replay/analysis/simulation/estimate.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace qalaa {
namespace {

constexpr double z95 = 1.959964;

double real(std::int64_t number) { return static_cast<double>(number); }

double value_of(const Ratio& ratio) { return real(ratio.total.part) / real(ratio.total.whole); }

// By the delta method.
double covariance(const Ratio& first, const Ratio& second, const Products& products) {
  const double a = value_of(first);
  const double b = value_of(second);
  const double residuals = real(products.part_part) - (b * real(products.part_whole)) -
                           (a * real(products.whole_part)) + (a * b * real(products.whole_whole));
  return residuals / real(first.total.whole) / real(second.total.whole);
}

// Student's t by its expansion round the normal, with the correction for a variance taken from the sample.
double spread_of(double variance, std::int64_t games) {
  const double freedom = real(games - 1);
  const double t = z95 + (2.372 / freedom) + (2.823 / std::pow(freedom, 2)) + (5.551 / std::pow(freedom, 3.6));
  return t * std::sqrt(std::max(0.0, variance) * real(games) / freedom);
}

}  // namespace

void Products::add(const Products& more) {
  *this = {part_part + more.part_part, part_whole + more.part_whole, whole_part + more.whole_part,
           whole_whole + more.whole_whole};
}

void Ratio::add(const Ratio& more) {
  games += more.games;
  total += more.total;
  squares.add(more.squares);
}

std::optional<Estimate> Ratio::as_share() const {
  if (games == 0) return std::nullopt;
  // Wilson's interval for as many independent trials as would give this variance. Few games say too little of that.
  constexpr std::int64_t enough_games = 30;
  const double share = value_of(*this);
  const double variance = covariance(*this, *this, squares);
  const double trials = games >= enough_games && variance > 1e-15 ? share * (1 - share) / variance : real(games);
  return share_of(share * trials, trials);
}

std::optional<Estimate> Ratio::as_mean() const {
  if (games < 2) return std::nullopt;
  const double mean = value_of(*this);
  const double spread = spread_of(covariance(*this, *this, squares), games);
  return Estimate{mean, mean - spread, mean + spread};
}

std::optional<Difference> paired_difference(const Ratio& before, const Ratio& after, const Products& paired) {
  const std::int64_t games = std::min(before.games, after.games);
  if (games < 2) return std::nullopt;
  const double change = value_of(after) - value_of(before);
  const double variance = covariance(before, before, before.squares) + covariance(after, after, after.squares) -
                          (2 * covariance(before, after, paired));
  const double spread = spread_of(variance, games);
  // A few games that all differ alike prove little.
  const double error = std::max(spread / z95, std::abs(change) / std::sqrt(real(games)));
  return Difference{{change, change - spread, change + spread}, change == 0 ? 0 : std::abs(change) / error};
}

Estimate share_of(double successes, double trials) {
  const double share = successes / trials;
  const double pull = z95 * z95 / trials;
  const double centre = (share + (pull / 2)) / (1 + pull);
  const double spread = z95 * std::sqrt((share * (1 - share) / trials) + (pull / (4 * trials))) / (1 + pull);
  return {share, std::clamp(centre - spread, 0.0, share), std::clamp(centre + spread, share, 1.0)};
}

double threshold_for(std::size_t comparisons) {
  double threshold = 0;
  while (std::erfc(threshold / std::numbers::sqrt2) * static_cast<double>(comparisons) > 0.05) threshold += 0.01;
  return threshold;
}

}  // namespace qalaa
