#include "replay/analysis/what_if/endings.h"

#include <algorithm>
#include <bitset>

namespace qalaa {
namespace {

// Calls visit() with each way of filling in those castles' standing cards.
template <class Visit>
void for_all_remains(const Position& position, ColourSet castles, ByColour<Remains>& standing, const Visit& visit) {
  if (castles.empty()) return visit();
  for (const Remains& remains : position.castle(castles.front()).remains()) {
    standing[castles.front()] = remains;
    for_all_remains(position, castles - ColourSet{castles.front()}, standing, visit);
  }
}

ColourSet winners_with(const ByColour<Remains>& standing, const Position& position, const Awards& awards) {
  ByColour<Merit> merits;
  for (const Colour player : position.seated()) {
    const int score = awards[player].value_or(score_with(standing[player], position, player));
    for (const Colour partner : position.side_of(player))
      merits[partner] += merit_with(standing[player], score, position, player);
  }
  ColourSet winners;
  for (const Colour player : position.seated()) winners.set(player, merits[player] == std::ranges::max(merits.values));
  return winners;
}

// In how many ways those cards can be picked from the ones that are not known to be destroyed.
double ways_to_keep(const Remains& remains, const Castle& castle) {
  double ways = 1;
  for (const Kind kind : every_castle_kind) {
    const int copies = castle.whole()[kind] - castle.named_lost(kind);
    for (int picked = 0; picked < remains[kind]; ++picked) ways = ways * (copies - picked) / (picked + 1);
  }
  return ways;
}

}  // namespace

WinnerChange TwoEndings::winner_change() const {
  ByColour<Remains> standing;
  const auto sets_of_winners = [&](const Position& position) {
    std::bitset<1U << all_colours.size()> sets;
    for_all_remains(position, hit_otherwise & position.seated(), standing,
                    [&] { sets.set(winners_with(standing, position, awards).bits()); });
    return sets;
  };
  bool may_stay = false;
  bool may_change = false;
  for_all_remains(before, before.seated() - hit_otherwise, standing, [&] {
    const auto old_sets = sets_of_winners(before);
    const auto new_sets = sets_of_winners(after);
    may_stay = may_stay || (old_sets & new_sets).any();
    may_change = may_change || (old_sets | new_sets).count() > 1;
  });
  if (may_stay && may_change) return WinnerChange::CannotTell;
  return may_change ? WinnerChange::Other : WinnerChange::Same;
}

ByColour<double> winning_shares(const Position& position, const Awards& awards) {
  ByColour<Remains> standing;
  ByColour<double> shares;
  double cases = 0;
  for_all_remains(position, position.seated(), standing, [&] {
    double ways = 1;
    for (const Colour castle : position.seated()) ways *= ways_to_keep(standing[castle], position.castle(castle));
    for (const Colour winner : winners_with(standing, position, awards)) shares[winner] += ways;
    cases += ways;
  });
  for (double& share : shares.values) share /= cases;
  return shares;
}

}  // namespace qalaa
