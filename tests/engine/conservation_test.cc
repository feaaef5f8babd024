#include "engine/whereabouts.h"
#include "replay/verifier/judge.h"
#include "tests/engine/model.h"
#include "tests/support/games.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

std::vector<Card> each_card() {
  std::vector<Card> cards;
  for (const Colour colour : all_colours) {
    for (const Kind kind : all_kinds) cards.push_back({colour, kind});
  }
  return cards;
}

std::vector<Pile> places_of(const Whereabouts& cards) {
  std::vector<Pile> places{cards.arena, cards.set_aside, cards.box};
  for (const Colour colour : all_colours)
    places.insert(places.end(), {cards.hands[colour], cards.castles[colour], cards.beside[colour]});
  return places;
}

// In the same order.
std::vector<std::vector<Card>> places_of(const Model& model) {
  std::vector<std::vector<Card>> places{model.arena, model.aside, model.box};
  for (const Colour colour : all_colours) {
    std::vector<Card> standing;
    for (const std::optional<Card>& card : model.castles[colour]) {
      if (card) standing.push_back(*card);
    }
    places.insert(places.end(), {model.hands[colour], standing, model.beside[colour]});
  }
  return places;
}

void assert_whole_deck(const Position& position) {
  const SetUp& set_up = position.rules().set_up;
  const Whereabouts cards = whereabouts_of(position);
  const std::vector<Pile> places = places_of(cards);
  int expected = 52;
  for (const Kind kind : all_kinds) expected += set_up.copies(kind) == 3 ? 4 : 0;
  for (const Pile& place : places) expected -= place.size();
  RC_ASSERT(expected == 0);
  RC_ASSERT(std::ranges::all_of(places, [](const Pile& place) { return place.unknown() >= 0; }));
  for (const Card card : each_card()) {
    int copies = cards.unplaced[card];
    int fewest = copies;
    for (const Pile& place : places) {
      copies += place[card];
      fewest = std::min(fewest, place[card]);
    }
    RC_ASSERT(fewest >= 0 && copies == deck_copies(card.kind, set_up));
  }
}

RC_GTEST_PROP(EveryCard, IsWhereThePlainModelHasItOrElseIsCalledUnknown, ()) {
  const Game whole = any_legal_game(one_in(2) ? any_design() : any_edition());
  const bool hidden = one_in(2);
  Game game = whole;
  if (hidden) hide_cards(game, any_of(game.players()));
  Model model(whole);
  Position position = opening_of(game, game.rules).position;
  const std::size_t moves = any_index(game.moves.size() + 1);
  for (std::size_t index = 0; index < moves; ++index) {
    Move move = game.moves[index].move;
    // Under base_falls_last, that would leave it open how many cards stand.
    if (hidden && move.slot && !game.rules.has(Option::BaseFallsLast) && one_in(2)) move.card.reset();
    position.play(move);
    model.play(whole.moves[index].move);
  }
  const std::vector<Pile> said = places_of(whereabouts_of(position));
  const std::vector<std::vector<Card>> real = places_of(model);
  for (std::size_t place = 0; place < real.size(); ++place) {
    RC_ASSERT(said[place].size() == std::ssize(real[place]));
    RC_ASSERT(hidden || said[place].unknown() == 0);
    RC_ASSERT(std::ranges::all_of(
        each_card(), [&](Card card) { return said[place][card] <= std::ranges::count(real[place], card); }));
  }
}

RC_GTEST_PROP(EveryCard, IsSomewhereAfterEachMoveOfLegalHiddenAndFaultyGames, ()) {
  Game game = any_legal_game(one_in(2) ? any_design() : any_edition());
  if (one_in(2)) game = with_cards_hidden(game);
  for (std::size_t slips = one_in(3) ? 0 : any_index(12); slips > 0; --slips) {
    const auto place = game.moves.begin() + static_cast<std::ptrdiff_t>(any_index(game.moves.size() + 1));
    game.moves.insert(place, {any_move(game)});
  }
  RC_LOG() << game;
  Position position = opening_of(game, game.rules).position;
  for (const Move& move : moves_of(game)) {
    assert_whole_deck(position);
    position.play(move);
  }
  position.close();
  assert_whole_deck(position);
}

}  // namespace
}  // namespace qalaa::test
