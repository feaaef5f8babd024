#include "engine/scoring.h"

#include <algorithm>

namespace qalaa {

Scores scores_of(const Position& position) {
  Scores scores;
  for (const Colour colour : all_colours) scores[colour] = position.castle(colour).scores(position.rules().points);
  return scores;
}

ColourSet winners_of(const Scores& scores) {
  ColourSet sure;
  ColourSet possible;
  for (const Colour player : all_colours) {
    int rivals_at_least = 0;
    int rivals_at_most = 0;
    for (const Colour rival : all_colours) {
      if (rival == player) continue;
      rivals_at_least = std::max(rivals_at_least, scores[rival].front());
      rivals_at_most = std::max(rivals_at_most, scores[rival].back());
    }
    sure.set(player, scores[player].front() >= rivals_at_most);
    possible.set(player, scores[player].back() >= rivals_at_least);
  }
  return sure == possible ? sure : ColourSet{};
}

}  // namespace qalaa
