#include "replay/tournament/pairing/pairing.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "replay/tournament/pairing/fairness.h"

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

}  // namespace qalaa
