// Known ways to seat tables of four so that nobody meets twice.
#include <array>
#include <bit>
#include <span>

#include "replay/tournament/pairing/pairing.h"

namespace qalaa {
namespace {

constexpr std::size_t design_seats = 4;

// Arithmetic on the numbers below `order`: in the finite field for 9 and the powers of two, else modulo the order.
struct Arithmetic {
  std::size_t order = 0;

  std::size_t add(std::size_t one, std::size_t other) const {
    if (std::has_single_bit(order)) return one ^ other;
    if (order == 9) return ((one + other) % 3) + (3 * (((one / 3) + (other / 3)) % 3));
    return (one + other) % order;
  }

  // Whether the differences of the four factors below can all be divided by.
  bool has_four_factors() const {
    return (std::has_single_bit(order) && order >= 4 && order <= 32) || order == 9 ||
           (order > 1 && order % 2 != 0 && order % 3 != 0);
  }

  // The number times each of four different factors.
  std::array<std::size_t, design_seats> multiples(std::size_t number) const {
    if (std::has_single_bit(order)) {
      const std::size_t polynomial = order == 32 ? 0b100101 : order | 0b11U;
      const std::size_t times_x = 2 * number < order ? 2 * number : (2 * number) ^ polynomial;
      return {0, number, times_x, times_x ^ number};
    }
    const std::size_t twice = add(number, number);
    const std::size_t times_i = ((3 - (number / 3 % 3)) % 3) + (3 * (number % 3));
    return {0, number, twice, order == 9 ? times_i : add(twice, number)};
  }
};

// A resolvable transversal design. The players stand in four rows, and each table takes one from every row. From
// round to round each row slides at its own pace, so that two players of different rows line up just once.
std::vector<RoundDraw> sliding_rows(std::size_t tables) {
  const Arithmetic numbers{tables};
  if (!numbers.has_four_factors()) return {};
  std::vector<RoundDraw> rounds(tables);
  for (std::size_t round = 0; round < tables; ++round) {
    for (std::size_t table = 0; table < tables; ++table) {
      Group& group = rounds[round].tables.emplace_back();
      for (const std::size_t slide : numbers.multiples(round))
        group.push_back((group.size() * tables) + numbers.add(table, slide));
    }
  }
  if (tables % design_seats != 0) return rounds;
  // Those of one row have not met yet.
  RoundDraw& within_rows = rounds.emplace_back();
  for (std::size_t first = 0; first < design_seats * tables; first += design_seats)
    within_rows.tables.push_back({first, first + 1, first + 2, first + 3});
  return rounds;
}

// The method of differences. The players stand on three rings, with the rest at the centre, and each round turns the
// rings one step. In these first rounds, found by a search, no two pairs are the same distance apart.
using Quartet = std::array<std::uint8_t, design_seats>;
constexpr std::array<Quartet, 6> first_of_24{
    {{5, 11, 20, 21}, {0, 12, 17, 22}, {1, 9, 19, 23}, {7, 8, 10, 14}, {2, 15, 16, 18}, {3, 4, 6, 13}}};
constexpr std::array<Quartet, 7> first_of_28{{{1, 9, 18, 27},
                                              {5, 6, 8, 23},
                                              {2, 11, 15, 21},
                                              {0, 7, 12, 19},
                                              {4, 10, 20, 24},
                                              {3, 13, 16, 17},
                                              {14, 22, 25, 26}}};
constexpr std::array<Quartet, 10> first_of_40{{{0, 13, 26, 39},
                                               {1, 2, 6, 38},
                                               {10, 16, 18, 19},
                                               {17, 28, 31, 35},
                                               {3, 14, 21, 30},
                                               {12, 22, 29, 37},
                                               {7, 9, 23, 27},
                                               {4, 11, 32, 33},
                                               {5, 8, 20, 25},
                                               {15, 24, 34, 36}}};

std::vector<RoundDraw> turning_rings(std::span<const Quartet> first_round, std::size_t ring) {
  const Arithmetic numbers{ring};
  std::vector<RoundDraw> rounds(ring);
  for (std::size_t turn = 0; turn < ring; ++turn) {
    for (const Quartet& table : first_round) {
      Group& group = rounds[turn].tables.emplace_back();
      for (const std::size_t player : table)
        group.push_back(player >= 3 * ring ? player : (player / ring * ring) + numbers.add(player % ring, turn));
    }
  }
  return rounds;
}

}  // namespace

std::vector<RoundDraw> known_design(std::size_t tables, std::size_t rounds) {
  // So many tables are easy to search, and their design would only take memory.
  constexpr std::size_t most_tables = 128;
  if (tables == first_of_24.size()) return turning_rings(first_of_24, 7);
  if (tables == first_of_28.size() && rounds > tables) return turning_rings(first_of_28, 9);
  if (tables == first_of_40.size()) return turning_rings(first_of_40, 13);
  return tables <= most_tables ? sliding_rows(tables) : std::vector<RoundDraw>();
}

}  // namespace qalaa
