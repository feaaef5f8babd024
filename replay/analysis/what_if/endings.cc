#include "replay/analysis/what_if/endings.h"

#include <bitset>

namespace qalaa {
namespace {

using RemainsOf = ByColour<Remains>;
// Which sets of winners can come about.
using WinnerSets = std::bitset<1U << all_colours.size()>;

// Calls visit() with each way of filling in those castles' remains, until it returns false.
template <class Visit>
bool for_all_remains(const Position& position, ColourSet castles, RemainsOf& chosen, const Visit& visit) {
  if (castles.empty()) return visit();
  const Colour castle = castles.front();
  for (const Remains& remains : position.castle(castle).remains()) {
    chosen[castle] = remains;
    if (!for_all_remains(position, castles - ColourSet{castle}, chosen, visit)) return false;
  }
  return true;
}

Position with_remains(const RemainsOf& remains, const Position& position) {
  ByColour<Castle> castles = unknown_castles(position.rules().set_up);
  for (const Colour colour : position.seated()) {
    Castle& castle = castles[colour];
    for (const Kind kind : every_castle_kind) {
      for (int lost = remains[colour][kind]; lost < castle.whole()[kind]; ++lost) castle.lose(kind, std::nullopt);
    }
    for (const Colour arm : all_colours) {
      for (int added = 0; added < position.castle(colour).developments(arm); ++added) castle.add_development(arm);
    }
  }
  return position.with_cards(position.hands(), castles);
}

}  // namespace

WinnerChange TwoEndings::winner_change() const {
  RemainsOf chosen;
  const auto winner_sets = [&](const Position& position) {
    WinnerSets sets;
    for_all_remains(position, hit_otherwise & position.seated(), chosen, [&] {
      const Position known = with_remains(chosen, position);
      sets.set(winners_of(known, scores_with(awarded, known)).bits());
      return true;
    });
    return sets;
  };
  bool may_stay = false;
  bool may_change = false;
  for_all_remains(before, before.seated() - hit_otherwise, chosen, [&] {
    const WinnerSets old_sets = winner_sets(before);
    const WinnerSets new_sets = winner_sets(after);
    may_stay = may_stay || (old_sets & new_sets).any();
    may_change = may_change || (old_sets | new_sets).count() > 1;
    return !(may_stay && may_change);
  });
  if (may_stay && may_change) return WinnerChange::CannotTell;
  return may_change ? WinnerChange::Other : WinnerChange::Same;
}

Scores scores_with(const ByColour<std::optional<int>>& awarded, const Position& position) {
  Scores scores = scores_of(position);
  for (const Colour player : position.seated()) {
    if (!awarded[player]) continue;
    scores[player].clear();
    scores[player].push_back(*awarded[player]);
  }
  return scores;
}

}  // namespace qalaa
