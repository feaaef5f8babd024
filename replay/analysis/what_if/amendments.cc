#include "replay/analysis/what_if/amendments.h"

#include <algorithm>

namespace qalaa {
namespace {

// The longest run of moves that are still in their old order, by patience sorting.
std::vector<std::size_t> moves_in_order(const std::vector<Course::Played>& moves) {
  std::vector<std::size_t> tops;
  std::vector<std::size_t> below(moves.size());
  for (std::size_t index = 0; index < moves.size(); ++index) {
    if (moves[index].origin == 0) continue;
    const auto pile =
        std::ranges::lower_bound(tops, moves[index].origin, {}, [&](std::size_t top) { return moves[top].origin; });
    if (pile != tops.begin()) below[index] = *std::prev(pile);
    if (pile == tops.end()) {
      tops.push_back(index);
    } else {
      *pile = index;
    }
  }
  for (std::size_t pile = tops.size(); pile-- > 1;) tops[pile - 1] = below[tops[pile]];
  return tops;
}

}  // namespace

Amended amended_to(const Course& course, const Game& game) {
  using Type = Amendment::Type;
  Amended result;
  std::size_t place = 1;
  // Fills the log's places before `end_place` with the course's moves before `end_move`.
  const auto fill = [&](std::size_t end_place, std::size_t end_move) {
    for (; place < end_place; ++place) {
      if (game.moves[place - 1].struck) continue;
      if (result.places.size() == end_move) {
        result.amendments.push_back({Type::Strike, place});
        continue;
      }
      const Move& move = course.moves[result.places.size()].move;
      if (move != game.moves[place - 1].move) result.amendments.push_back({Type::Replace, place, move});
      result.places.push_back(place);
    }
    for (; result.places.size() < end_move; result.places.push_back(0))
      result.amendments.push_back({Type::Insert, place, course.moves[result.places.size()].move});
  };
  for (const std::size_t index : moves_in_order(course.moves)) {
    fill(course.moves[index].origin, index);
    fill(course.moves[index].origin + 1, index + 1);
  }
  fill(game.moves.size() + 1, course.moves.size());
  return result;
}

}  // namespace qalaa
