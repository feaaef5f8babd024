#include "replay/tournament/pairing/pairing.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

namespace qalaa {
namespace {

using MetPairs = std::set<std::pair<std::size_t, std::size_t>>;

// Returns how many of the round's pairs were there already.
std::size_t add_meetings(const RoundDraw& draw, MetPairs& met) {
  std::size_t again = 0;
  for (const Group& group : draw.tables) {
    for (std::size_t seat = 0; seat < group.size(); ++seat) {
      for (const std::size_t other : std::span(group).first(seat))
        again += met.insert(std::minmax(group[seat], other)).second ? 0U : 1U;
    }
  }
  return again;
}

MetPairs meetings_in(const Field& field) {
  MetPairs met;
  for (const RoundDraw& draw : field.history) add_meetings(draw, met);
  return met;
}

}  // namespace

std::vector<std::size_t> table_sizes(const Field& field, std::size_t players) {
  const std::size_t size = field.table_size;
  const std::size_t short_by = (size - (players % size)) % size;
  const std::size_t tables = (players + short_by) / size;
  // Five players cannot sit at tables of three and four.
  const std::size_t small = field.tables_of_three && short_by <= tables ? short_by : 0;
  std::vector<std::size_t> sizes((players + small) / size, size);
  std::fill_n(sizes.rbegin(), small, size - 1);
  return sizes;
}

std::size_t repeats_of(const Field& field, std::span<const RoundDraw> plan) {
  MetPairs met = meetings_in(field);
  std::size_t repeats = 0;
  for (const RoundDraw& draw : plan) repeats += add_meetings(draw, met);
  return repeats;
}

bool repeats_are_certain(const Field& field, std::size_t rounds) {
  const std::size_t players = field.present.size();
  const std::vector<std::size_t> sizes = table_sizes(field, players);
  const std::size_t byes = players - std::accumulate(sizes.begin(), sizes.end(), std::size_t{0});
  // A full table needs one player from each of that many earlier tables, or from among their byes.
  const bool follows_round =
      rounds > 1 || (!field.history.empty() && everybody_in(field.history.back()) == field.present);
  if (follows_round && sizes.size() + byes < sizes.front()) return true;

  const auto is_present = [&field](std::size_t player) { return std::ranges::binary_search(field.present, player); };
  auto meetings = static_cast<std::size_t>(std::ranges::count_if(
      meetings_in(field), [&](const auto& pair) { return is_present(pair.first) && is_present(pair.second); }));
  for (const std::size_t size : sizes) meetings += rounds * size * (size - 1) / 2;
  return meetings > players * (players - 1) / 2;
}

Group renumbered(Group group, const Group& numbers) {
  for (std::size_t& number : group) number = numbers[number];
  return group;
}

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
