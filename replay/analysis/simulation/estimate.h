// Figures from games, with their 95% intervals. Sums are whole numbers, so the order of adding never matters.
#pragma once

#include <cstdint>
#include <optional>

namespace qalaa {

struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
};

// One game's part in a figure that is a total of `part` over a total of `whole`.
struct Observation {
  std::int64_t part = 0;
  std::int64_t whole = 0;

  void operator+=(Observation more) { *this = {part + more.part, whole + more.whole}; }
};

// The sums of products of two observations of each game.
struct Products {
  std::int64_t part_part = 0;
  std::int64_t part_whole = 0;
  std::int64_t whole_part = 0;
  std::int64_t whole_whole = 0;

  void add(Observation first, Observation second) {
    part_part += first.part * second.part;
    part_whole += first.part * second.whole;
    whole_part += first.whole * second.part;
    whole_whole += first.whole * second.whole;
  }
  void add(const Products& more);
};

// The game is the unit of sampling, because the attacks within one are not independent.
struct Ratio {
  std::int64_t games = 0;
  Observation total{};
  Products squares{};

  void add(Observation game) {
    games += game.whole > 0 ? 1 : 0;
    total += game;
    squares.add(game, game);
  }
  void add(const Ratio& more);

  // Each gives nothing if no game had a part in it.
  std::optional<Estimate> as_share() const;
  std::optional<Estimate> as_mean() const;
};

struct Difference {
  Estimate estimate;
  double standard_errors = 0;  // How many of them it is from zero.
};

// After minus before, on the same deals. Nothing, with fewer than two games.
std::optional<Difference> paired_difference(const Ratio& before, const Ratio& after, const Products& paired);

// Wilson's interval.
Estimate share_of(double successes, double trials);
// How many standard errors a difference needs, for a 5% chance that any of that many is called real by luck.
double threshold_for(std::size_t comparisons);

}  // namespace qalaa
