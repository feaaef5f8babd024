#include "replay/analysis/simulation/match.h"

namespace qalaa {

Result<> Match::play(const Lineup& lineup, const Rules& rules, std::uint64_t number, std::uint64_t attempt) {
  Random dealer = Random::stream(lineup.seed, number);
  rules_ = rules;
  cards_ = DealtCards::shuffled(rules.set_up, all_colours, dealer);
  moves_.clear();
  ByColour<const Contestant*> seated;
  for (const Colour seat : players()) {
    seated[seat] = &lineup.bots[lineup.entrant_at(seat, number, rules.set_up.players)];
    if (seated[seat]->outside) seated[seat]->outside->begin_game();
  }

  Random luck = Random::stream(dealer.next(), attempt);
  const std::uint64_t seed = dealer.next() + attempt;
  Table table(cards_.opening(rules), &moves_);
  for (;;) {
    const Choice choice = table.choice();
    if (choice.options.empty()) break;
    if (const Contestant& chooser = *seated[choice.player]; chooser.outside) {
      Game game;
      write_so_far(game);
      const Result<Move> move = chooser.outside->choose(std::move(game), View(table, choice.player).hand(), choice);
      if (!move) return tl::unexpected(move.error());
      table.make(*move);
    } else if (chooser.bot == Bot::Random || chooser.bot == Bot::Greedy) {
      // Stored seeds rely on these two drawing in turn from one stream.
      table.make(choose_at(table, chooser.bot, choice, luck));
    } else {
      Random own_luck = luck_at(table.position(), choice.player, seed);
      table.make(choose_at(table, chooser.bot, choice, own_luck));
    }
  }
  end_ = table.position();
  scores_ = scores_of(end_);
  winners_ = winners_of(end_, scores_);
  return {};
}

bool Match::stands_under(const Rules& other) const {
  if (other.set_up != rules_.set_up || why_unplayable(other)) return false;
  Position position = cards_.opening(other);
  for (const Move& move : moves_) {
    if (!position.play(move).faults.empty()) return false;
  }
  return position.phase() == Phase::Over && scores_of(position) == scores_ && winners_of(position) == winners_;
}

void Match::write_to(Game& game) const {
  write_so_far(game);
  for (const Colour player : players()) game.result.push_back({player, scores_[player].front()});
}

void Match::write_so_far(Game& game) const {
  game.clear();
  game.rules = rules_;
  game.seats.resize(players().size());
  for (Seat& seat : game.seats) {
    for (const Arm arm : cards_.hands[seat.colour]) seat.hand.emplace_back(card_of(arm));
    for (const Kind kind : cards_.layouts[seat.colour]) seat.castle.emplace_back(Card{seat.colour, kind});
  }
  for (const Move& move : moves_) game.moves.push_back({move});
}

}  // namespace qalaa
