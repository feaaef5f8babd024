#include "engine/scoring.h"

#include <algorithm>
#include <limits>

namespace qalaa {
namespace {

// Castles are hit independently, so the ends of each range decide. `sides` has one player of each.
ColourSet sure_winners(const ByColour<MeritRange>& merits, ColourSet sides) {
  Merit to_match = std::numeric_limits<Merit>::min();
  for (const Colour side : sides) to_match = std::max(to_match, merits[side].least);
  ColourSet contenders;
  ColourSet in_doubt;
  for (const Colour side : sides) {
    contenders.set(side, merits[side].most >= to_match);
    in_doubt.set(side, merits[side].most > merits[side].least);
  }
  // Of several who may reach the best, any whose own is unknown may also end above or below another.
  return contenders.size() == 1 || (contenders & in_doubt).empty() ? contenders : ColourSet{};
}

MeritRange own_merit(const Position& position, Colour player, const PossibleScores& scores) {
  MeritRange range{std::numeric_limits<Merit>::max(), std::numeric_limits<Merit>::min()};
  const StaticVector<Remains, most_remains> all = position.castle(player).remains();
  for (const int score : scores) {
    const auto gives_it = [&](const Remains& remains) { return score_with(remains, position, player) == score; };
    // A score that no cards give says nothing of which stand.
    const bool telling = std::ranges::any_of(all, gives_it);
    for (const Remains& remains : all) {
      if (telling && !gives_it(remains)) continue;
      const Merit merit = merit_with(remains, score, position, player);
      range = {std::min(range.least, merit), std::max(range.most, merit)};
    }
  }
  return range;
}

}  // namespace

int score_with(const Remains& remains, const Position& position, Colour player) {
  if (has_fallen(remains, position.rules())) return 0;
  const Points& points = position.rules().points;
  const int beside = position.castle(player).developments() * points.of(Kind::NaqshArm);
  return std::max(0, remains.score(points) + beside + position.earned(player));
}

void write_scores(const Position& position, Scores& scores) {
  for (const Colour player : all_colours) {
    scores[player].clear();
    if (!position.seated().contains(player)) continue;
    const StaticVector<Remains, most_remains> all = position.castle(player).remains();
    scores[player].push_back(score_with(all.front(), position, player));
    for (std::size_t other = 1; other < all.size(); ++other)
      include_score(scores[player], score_with(all[other], position, player));
  }
}

Scores scores_of(const Position& position) {
  Scores scores;
  write_scores(position, scores);
  return scores;
}

Merit merit_with(const Remains& remains, int score, const Position& position, Colour player) {
  // Each part has room for a team's sum, however many faulty moves have added cards.
  constexpr Merit a_card = 8;
  constexpr Merit a_base = a_card << 18U;
  constexpr Merit a_point = a_base * 4;
  const Rules& rules = position.rules();
  Merit merit = score * a_point;
  if (rules.has(Option::TieToBase)) merit += remains[Kind::Base] * a_base;
  if (rules.has(Option::TieToMostCards)) merit += (remains.size() + position.castle(player).developments()) * a_card;
  if (rules.has(Option::TieToFirstSeat))
    merit += position.seating().end() - 1 - std::ranges::find(position.seating(), player);
  return merit;
}

ByColour<MeritRange> merits_of(const Position& position, const Scores& scores) {
  ByColour<MeritRange> merits;
  for (const Colour player : position.seated()) {
    const MeritRange own = own_merit(position, player, scores[player]);
    for (const Colour partner : position.side_of(player))
      merits[partner] = {merits[partner].least + own.least, merits[partner].most + own.most};
  }
  return merits;
}

ColourSet winners_of(const Position& position) { return winners_of(position, scores_of(position)); }

ColourSet winners_of(const Position& position, const Scores& scores) {
  if (!position.rules().has(Option::Teams) && !has_tie_breaks(position.rules())) return winners_of(scores);
  ColourSet sides;
  for (const Colour player : position.seated()) sides.insert(position.side_of(player).front());
  ColourSet winners;
  for (const Colour side : sure_winners(merits_of(position, scores), sides)) winners = winners | position.side_of(side);
  return winners;
}

ColourSet winners_of(const Scores& scores) {
  ByColour<MeritRange> merits;
  ColourSet seated;
  for (const Colour player : all_colours) {
    if (scores[player].empty()) continue;
    seated.insert(player);
    merits[player] = {scores[player].front(), scores[player].back()};
  }
  return sure_winners(merits, seated);
}

}  // namespace qalaa
