#include "replay/simulation/match.h"

#include <algorithm>

#include "engine/scoring.h"

namespace qalaa {

ByColour<Bot> Lineup::bots_in(std::uint64_t game) const {
  ByColour<Bot> seated = bots;
  if (rotate)
    std::rotate(seated.values.begin(), seated.values.end() - static_cast<std::ptrdiff_t>(game % all_colours.size()),
                seated.values.end());
  return seated;
}

void Match::play(const Lineup& lineup, const Rules& rules, std::uint64_t number, std::uint64_t attempt) {
  Random dealer = Random::stream(lineup.seed, number);
  rules_ = rules;
  cards_ = Cards::shuffled(dealer);
  bots_ = lineup.bots_in(number);
  moves_.clear();
  Random luck = Random::stream(dealer.next(), attempt);
  Table table(cards_.opening(rules), &moves_);
  play_to_the_end(table, bots_, luck);
  const Scores scores = scores_of(table.position());
  for (const Colour player : all_colours) scores_[player] = scores[player].front();
  winners_ = winners_of(scores);
}

void Match::write_to(Game& game) const {
  game.clear();
  game.rules = rules_;
  for (Seat& seat : game.seats) {
    for (const Arm arm : cards_.hands[seat.colour]) seat.hand.emplace_back(card_of(arm));
    for (const Kind kind : cards_.layouts[seat.colour]) seat.castle.emplace_back(Card{seat.colour, kind});
    game.result.push_back({seat.colour, scores_[seat.colour]});
  }
  for (const Move& move : moves_) game.moves.push_back({move});
}

}  // namespace qalaa
