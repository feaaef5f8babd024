#pragma once

#include <cstdint>

#include "engine/castle.h"
#include "engine/position.h"
#include "engine/types.h"

namespace qalaa {

// A colour that is not seated has no score at all.
using Scores = ByColour<PossibleScores>;

// The scores as the castles stand, with what the players have earned (8.1).
Scores scores_of(const Position& position);
// The same, in place, which spares the verifier a copy.
void write_scores(const Position& position, Scores& scores);
// Whether a castle with these cards standing leaves its player with nothing, now and for good.
inline bool has_fallen(const Remains& remains, const Rules& rules) {
  return rules.has(Option::BaseDecides) && remains[Kind::Base] == 0;
}
// One player's score, if these are the cards that stand in their castle.
int score_with(const Remains& remains, const Position& position, Colour player);

// Who wins as the game stands, under its teams and tie-breaks (8.2). Nobody, if that depends on an unseen card.
ColourSet winners_of(const Position& position);
// The same with other scores: fewer of those possible, or some that an arbiter has decided.
ColourSet winners_of(const Position& position, const Scores& scores);
// Who has the highest score, or nobody if that depends on a score that is not known. It knows of no edition.
ColourSet winners_of(const Scores& scores);

// A score and the tie-breaks in force as one number: the higher finishes ahead, and equals share a place.
// A team's is the sum of its players'.
using Merit = std::int64_t;
Merit merit_with(const Remains& remains, int score, const Position& position, Colour player);

struct MeritRange {
  Merit least = 0;
  Merit most = 0;

  bool operator==(const MeritRange&) const = default;
};
// Each seated player's merit, or their team's, over all that the record and these scores leave possible.
ByColour<MeritRange> merits_of(const Position& position, const Scores& scores);

}  // namespace qalaa
