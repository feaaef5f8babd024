#include "replay/tournament/pairing/fairness.h"

#include <algorithm>
#include <array>

namespace qalaa {

Group everybody_in(const RoundDraw& draw) {
  Group players = draw.byes;
  for (const Group& group : draw.tables) players.insert(players.end(), group.begin(), group.end());
  std::ranges::sort(players);
  return players;
}

ByeQueue::ByeQueue(const Field& field, Group order) : order_(std::move(order)), byes_(field.entrants.size()) {
  std::vector<bool> has_played(field.entrants.size());
  for (const RoundDraw& draw : field.history) {
    for (const std::size_t player : draw.byes) ++byes_[player];
    for (const std::size_t player : everybody_in(draw)) has_played[player] = true;
  }
  std::ranges::stable_partition(order_, [&has_played](std::size_t player) -> bool { return has_played[player]; });
}

Group ByeQueue::take(std::size_t count) {
  Group taken = order_;
  std::ranges::stable_sort(taken, {}, [this](std::size_t player) { return byes_[player]; });
  taken.resize(count);
  for (const std::size_t player : taken) ++byes_[player];
  std::ranges::sort(taken);
  return taken;
}

std::size_t ByeQueue::left_in_lap() const {
  const auto byes_of = [this](std::size_t player) { return byes_[player]; };
  return static_cast<std::size_t>(std::ranges::count(order_, byes_of(std::ranges::min(order_, {}, byes_of)), byes_of));
}

// It lowers the sum of the squares of how often each player has each seat. An exchange that leaves the sum as it is
// passes one player's unevenness on to another, until it meets its opposite.
void spread_seats(const Field& field, std::vector<RoundDraw>& plan, Random random) {
  std::vector<std::array<int, 4>> times(field.entrants.size());
  const auto count = [&times](const Group& group) {
    for (std::size_t seat = 0; seat < group.size(); ++seat) ++times[group[seat]][seat];
  };
  for (const RoundDraw& draw : field.history) std::ranges::for_each(draw.tables, count);
  std::vector<Group*> tables;
  for (RoundDraw& draw : plan) {
    for (Group& group : draw.tables) count(*tables.emplace_back(&group));
  }
  constexpr std::size_t most_steps = 20'000'000;
  const std::size_t steps = std::min(tables.size() * (plan.size() == 1 ? 100 : 2000), most_steps);
  for (std::size_t step = 0; step < steps; ++step) {
    Group& group = *tables[random.below(tables.size())];
    const std::size_t one = random.below(group.size());
    const std::size_t other = (one + 1 + random.below(group.size() - 1)) % group.size();
    std::array<int, 4>& first = times[group[one]];
    std::array<int, 4>& second = times[group[other]];
    const int harm = first[other] - first[one] + second[one] - second[other] + 2;
    if (harm > 0 && (harm > 1 || 2 * step > steps || random.below(64) != 0)) continue;
    --first[one];
    ++first[other];
    --second[other];
    ++second[one];
    std::swap(group[one], group[other]);
  }
}

}  // namespace qalaa
