#include <algorithm>
#include <limits>
#include <numeric>

#include "replay/tournament/pairing/pairing.h"
#include "replay/tournament/pairing/search.h"

namespace qalaa {
namespace {

// Points on one scale, whatever a place is worth.
constexpr std::int64_t top_level = 10'000;

std::vector<std::int64_t> levels_of(const Field& field) {
  const auto [lowest, highest] = std::ranges::minmax(field.entrants, {}, &Entrant::points);
  std::vector<std::int64_t> levels;
  levels.reserve(field.entrants.size());
  const std::int64_t step = std::max<std::int64_t>((highest.points - lowest.points) / top_level, 1);
  for (const Entrant& entrant : field.entrants) levels.push_back((entrant.points - lowest.points) / step);
  return levels;
}

// The players in the order of their points, cut into tables. The byes go to the lowest.
RoundDraw draw_by_points(const Field& field, Random& random) {
  Group order = field.present;
  random.shuffle(order);
  std::ranges::stable_sort(order, {}, [&field](std::size_t player) {
    return std::pair(field.entrants[player].points, field.entrants[player].score);
  });
  const std::vector<std::size_t> sizes = table_sizes(field, order.size());
  RoundDraw draw{
      {}, ByeQueue(field, order).take(order.size() - std::accumulate(sizes.begin(), sizes.end(), std::size_t{0}))};
  std::erase_if(order, [&draw](std::size_t player) { return std::ranges::count(draw.byes, player) > 0; });
  for (const std::size_t size : sizes) {
    draw.tables.emplace_back(order.end() - static_cast<std::ptrdiff_t>(size), order.end());
    order.resize(order.size() - size);
  }
  return draw;
}

}  // namespace

RoundDraw swiss_round(const Field& field) {
  constexpr std::int64_t any = std::numeric_limits<std::int64_t>::max();
  constexpr std::size_t small_field = 64;
  Random random = Random::stream(field.seed, field.history.size());
  const RoundDraw by_points = draw_by_points(field, random);
  const std::size_t players = field.present.size();
  const std::size_t steps = players * std::min<std::size_t>(players * 20, 2000);
  SwapSearch search(field, {by_points}, levels_of(field), Random(random.next()));
  search.descend(steps);
  for (int attempt = 0; attempt < 8 && search.cost().repeats > 0; ++attempt)
    search.anneal(std::min<std::size_t>(steps * 4, 1'000'000), {.repeat = 512}, {0, any, any, any});
  // In a small field, the meetings so far leave few ways to sit, and no single exchange leads from one to the next.
  for (std::int64_t fineness = 2; players <= small_field && fineness <= 512; fineness *= 2) {
    search.anneal(steps, {.repeat = 640, .spread_unit = top_level * top_level / fineness}, {});
    search.descend(steps / 8);
  }
  search.descend(steps);

  std::vector<RoundDraw> plan = search.plan();
  std::ranges::stable_sort(plan[0].tables, std::greater(), [&field](const Group& group) {
    std::int64_t points = 0;
    for (const std::size_t player : group) points += field.entrants[player].points;
    return std::pair(points / std::ssize(group), group.size());
  });
  spread_seats(field, plan, Random(random.next()));
  return plan[0];
}

}  // namespace qalaa
