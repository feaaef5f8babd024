#include "engine/scoring.h"

#include <algorithm>

namespace qalaa {

Scores scores_of(const Position& position) {
  const auto of = [&position](Colour colour) { return position.castle(colour).scores(position.rules().points); };
  return {{of(Colour::Blue), of(Colour::Yellow), of(Colour::Red), of(Colour::Green)}};
}

ColourSet winners_of(const Scores& scores) {
  int to_match = 0;
  for (const PossibleScores& score : scores.values) to_match = std::max(to_match, score.front());
  ColourSet contenders;
  ColourSet in_doubt;
  for (const Colour player : all_colours) {
    contenders.set(player, scores[player].back() >= to_match);
    in_doubt.set(player, scores[player].size() > 1);
  }
  // Of several who may reach the best score, any whose own is unknown may also end above or below another.
  return contenders.size() == 1 || (contenders & in_doubt).empty() ? contenders : ColourSet{};
}

}  // namespace qalaa
