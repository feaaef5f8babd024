#include <rapidcheck/state.h>

#include "engine/legal_moves.h"
#include "engine/scoring.h"
#include "replay/verifier/judge.h"
#include "tests/engine/model.h"
#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

Rules any_rules_or_edition() {
  if (one_in(2)) return any_design();
  return one_in(3) ? any_rules() : any_edition();
}

void assert_same_table(const Model& model, const Position& position) {
  RC_ASSERT(std::ranges::is_permutation(model.legal_moves(), legal_moves(position)));
  RC_ASSERT(position.hands().accounts_for_every_arm());
  RC_ASSERT(winners_of(position) == model.winners());
  for (const Colour colour : position.seated()) {
    for (const Arm arm : all_arms)
      RC_ASSERT(position.hands()[colour].traced[arm] == std::ranges::count(model.hands[colour], card_of(arm)));
    RC_ASSERT(position.castle(colour).cards_lost() == std::ranges::count(model.castles[colour], std::optional<Card>()));
    RC_ASSERT(position.castle(colour).developments() == std::ssize(model.beside[colour]));
    RC_ASSERT(scores_of(position)[colour].size() == 1U);
    RC_ASSERT(scores_of(position)[colour].front() == model.score(colour));
  }
}

struct PlayLegalMove : rc::state::Command<Model, Position> {
  explicit PlayLegalMove(const Model& model) {
    const std::vector<Move> moves = model.legal_moves();
    // After the end, any move fails the precondition.
    if (!moves.empty()) move = any_of(moves);
    if (!moves.empty() && (move.action == Action::Salam || move.action == Action::Hit)) move = any_of(moves);
  }
  void checkPreconditions(const Model& model) const override {
    RC_PRE(std::ranges::count(model.legal_moves(), move) == 1);
  }
  void apply(Model& model) const override { model.play(move); }
  void run(const Model& model, Position& position) const override {
    RC_ASSERT(position.play(move).faults.empty());
    assert_same_table(nextState(model), position);
  }
  void show(std::ostream& out) const override { out << move; }

  Move move;
};

RC_GTEST_PROP(Play, FollowsThePlainModelMoveByMove, ()) {
  const Game deal = any_deal(any_rules_or_edition());
  Position position = opening_of(deal, deal.rules).position;
  // No game is over in fewer moves than it has cards.
  const int longest = std::max(0, position.hands().cards_held() - 2);
  const auto commands = *rc::gen::resize(
      longest, rc::state::gen::commands(Model(deal), rc::state::gen::execOneOfWithArgs<PlayLegalMove>()));
  rc::state::runAll(commands, Model(deal), position);
}

RC_GTEST_PROP(Play, EveryGameEndsAsTheModelDoesWithScoresInRange, ()) {
  const Game game = any_legal_game({any_rules().options});
  Model model(game);
  Position position = opening_of(game, game.rules).position;
  for (const Move& move : moves_of(game)) {
    model.play(move);
    position.play(move);
    assert_same_table(model, position);
  }
  RC_ASSERT(position.phase() == Phase::Over);
  for (const Colour player : all_colours)
    RC_ASSERT(model.hands[player].empty() && model.score(player) >= 4 && model.score(player) <= 15);
}

RC_GTEST_PROP(Play, EveryEditionEndsAsTheModelDoes, ()) {
  const Game game = any_legal_game(one_in(3) ? any_edition() : any_design());
  Model model(game);
  Position position = opening_of(game, game.rules).position;
  for (const Move& move : moves_of(game)) {
    model.play(move);
    position.play(move);
    assert_same_table(model, position);
  }
  RC_ASSERT(std::ranges::all_of(model.hands.values, &std::vector<Card>::empty));
}

std::vector<Move> every_spelt_out_move(const Position& position) {
  std::vector<Move> moves;
  for (const Colour player : position.seated()) {
    moves.insert(moves.end(), {{player, Action::Accept}, {player, Action::Refuse}});
    for (const Colour colour : position.seated()) {
      for (const Kind kind : all_kinds) {
        const Card card{colour, kind};
        for (const Action action : {Action::Defend, Action::Truce, Action::Salam})
          moves.push_back({player, action, card});
        for (const Colour castle : position.seated()) {
          moves.insert(moves.end(), {{player, Action::Attack, card, castle},
                                     {player, castle == player ? Action::Develop : Action::Gift, card, castle}});
          if (kind == Kind::NaqshArm) moves.push_back({player, Action::Hit, card, castle});
          for (const Slot slot : position.rules().set_up.slots())
            moves.push_back({player, Action::Hit, card, castle, slot});
        }
      }
    }
  }
  return moves;
}

RC_GTEST_PROP(Play, AMoveIsAcceptedExactlyWhenItIsListed, ()) {
  Game game = any_legal_game(any_rules_or_edition());
  if (one_in(2)) game = with_cards_hidden(game);
  Position position = opening_of(game, game.rules).position;
  game.moves.resize(any_index(game.moves.size() + 1));
  for (const Move& move : moves_of(game)) position.play(move);
  const MoveList listed = legal_moves(position);
  for (const Move& move : every_spelt_out_move(position)) {
    // Any other move answers a waiting truce by implication, and is judged after that.
    if (position.offer() && !is_answer(move.action)) continue;
    if (position.check(move).empty() != listed.contains(move)) RC_FAIL(testing::PrintToString(move));
  }
}

TEST(Play, GoesOnWithTheNextTurnAfterATruceThatStopsNothing) {
  Position position(Rules{});
  position.play({Colour::Blue, Action::Salam});
  position.play({Colour::Green, Action::Truce, Card{Colour::Red, Kind::NaqshArm}});
  const MoveList moves = legal_moves(position);
  EXPECT_EQ(moves.size(), 19U);
  for (const Move& move : moves) {
    EXPECT_EQ(move.player, Colour::Yellow);
    EXPECT_TRUE(takes_turn(move.action) && position.check(move).empty()) << move;
  }
}

std::uint64_t count_leaves(const Position& position, int depth) {
  std::uint64_t leaves = depth == 0 ? 1 : 0;
  for (const Move& move : depth == 0 ? MoveList() : legal_moves(position)) {
    Position next = position;
    next.play(move);
    leaves += count_leaves(next, depth - 1);
  }
  return leaves;
}

std::uint64_t count_leaves(const Model& model, int depth) {
  std::uint64_t leaves = depth == 0 ? 1 : 0;
  for (const Move& move : depth == 0 ? std::vector<Move>() : model.legal_moves()) {
    Model next = model;
    next.play(move);
    leaves += count_leaves(next, depth - 1);
  }
  return leaves;
}

TEST(MoveTree, HasTheseCountsWithEveryCardKnown) {
  Game deal = read_log(read_file(fixture("cases/typed/cup.en.txt"))).front().game;
  const Rules every_option{dispute_options};
  for (const auto& [rules, leaves] : {std::pair(Rules{}, 28693U), {every_option, 19305U}}) {
    deal.rules = rules;
    EXPECT_EQ(count_leaves(opening_of(deal, rules).position, 5), leaves);
    EXPECT_EQ(count_leaves(Model(deal), 5), leaves);
  }
}

TEST(MoveTree, HasTheseCountsWithEveryCardHidden) {
  // Twelve Salams, four Naqsh moves and three attacks; after an attack, three defences, three truces and fifteen hits.
  EXPECT_EQ(count_leaves(Position(Rules{}), 1), 19U);
  EXPECT_EQ(count_leaves(Position(Rules{}), 2), (16U * 19) + (3 * 21));
}

TEST(Winners, AreNamedOnlyWhenNoUnknownScoreCouldChangeThem) {
  const auto winners = [](const ByColour<std::vector<int>>& possible) {
    Scores scores;
    for (const Colour player : all_colours) std::ranges::copy(possible[player], std::back_inserter(scores[player]));
    return winners_of(scores);
  };
  EXPECT_EQ(winners({{{{13}, {13}, {9}, {6, 9, 10}}}}), (ColourSet{Colour::Blue, Colour::Yellow}));
  EXPECT_EQ(winners({{{{10}, {9}, {9}, {6, 9, 10}}}}), ColourSet{});
  EXPECT_EQ(winners({{{{11, 14}, {10}, {9}, {6}}}}), ColourSet{Colour::Blue});
}

}  // namespace
}  // namespace qalaa::test
