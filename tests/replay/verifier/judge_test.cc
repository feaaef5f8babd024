#include "replay/verifier/judge.h"

#include "engine/codes.h"
#include "replay/analysis/simulation/match.h"
#include "replay/analysis/simulation/slips.h"
#include "replay/verifier/explanation.h"
#include "replay/verifier/tally.h"
#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using testing::ElementsAre;

std::vector<Explanation> explanations_of(const Game& game) {
  return explain(game, Timeline(game, game.rules), judge(game, game.rules));
}

// Moves with semicolons between them give "2 wrong-colour, 5 out-of-turn".
std::string found_in(std::string moves) {
  std::ranges::replace(moves, ';', '\n');
  std::string found;
  for (const Explanation& explanation : explanations_of(sheet(moves))) {
    found += (found.empty() ? "" : ", ") + std::to_string(explanation.finding.move) + " " +
             std::string(code_of(explanation.finding.fault));
  }
  return found;
}

TEST(OneSlip, InTheOrderOfPlayIsFoundOnce) {
  EXPECT_EQ(found_in("blue salam; red salam; green salam; blue salam; yellow salam"), "2 out-of-turn");
  EXPECT_EQ(found_in("blue salam; red salam; yellow salam; red salam; green salam"), "2 out-of-turn");
  EXPECT_EQ(found_in("blue salam; red salam; yellow salam; green salam; blue salam"), "2 out-of-turn");
  EXPECT_EQ(found_in("blue salam; red salam; yellow salam; red pass; green salam"), "2 out-of-turn");
  EXPECT_EQ(found_in("blue salam; yellow pass; red salam; green pass; blue pass"),
            "2 pass-with-cards, 4 pass-with-cards, 5 pass-with-cards");
  EXPECT_EQ(found_in("blue salam; red salam; green salam; yellow salam"), "2 out-of-turn, 4 out-of-turn");
}

TEST(OneSlip, InAnAttackIsFoundOnce) {
  EXPECT_EQ(found_in("blue attack red with green safw; red defend green"), "1 wrong-colour");
  EXPECT_EQ(found_in("blue attack red with green safw; red defend red"), "1 wrong-colour");
  EXPECT_EQ(found_in("blue attack red; red defend green; yellow salam"), "2 wrong-colour");
  EXPECT_EQ(found_in("blue attack red; yellow salam; blue hit base; red salam"), "1 hit-missing");
  EXPECT_EQ(found_in("blue attack red; red truce; yellow accept; yellow salam"), "3 wrong-player");
  EXPECT_EQ(found_in("blue attack red; red defend; green truce blue"), "3 nothing-to-stop");
}

TEST(ATruceWithNoAnswer, IsToldByTheNextMove) {
  const auto blue_score = [](const std::string& rest) {
    return judge(sheet("blue attack red\nred truce\n" + rest), {}).scores[Colour::Blue].front();
  };
  EXPECT_EQ(blue_score(""), 13);
  EXPECT_EQ(blue_score("green pass\nyellow salam"), 13);
  EXPECT_EQ(blue_score("blue hit base"), 11);
  EXPECT_EQ(blue_score("red defend"), 11);
}

TEST(HiddenCards, AreCountedWithoutAnyHandRecorded) {
  EXPECT_EQ(found_in("blue develop; yellow gift blue; red gift blue"), "3 card-not-held");
  // A card that was offered and went back is still in that hand.
  EXPECT_EQ(
      found_in("blue attack red; red truce; blue refuse; green truce; blue refuse; blue hit base; yellow gift blue"),
      "7 card-not-held");
  EXPECT_EQ(
      found_in("blue attack red; red truce; blue refuse; red truce; blue refuse; blue hit base; yellow gift blue"), "");
  EXPECT_EQ(found_in("blue salam blue base"), "1 card-not-held");
  EXPECT_EQ(found_in("blue attack red; blue hit slot 2; yellow attack red; yellow hit slot 2"), "4 card-not-in-castle");
  EXPECT_EQ(found_in("castle red: base, ?, ?, ?, ?; blue attack red; blue hit base slot 3"), "2 card-not-in-castle");
}

TEST(HiddenCards, ALastCardThatWasOfferedCannotTurnOutToBeAnother) {
  std::string moves;
  for (int round = 0; round < 5; ++round) moves += "blue salam; yellow salam; red salam; green salam;";
  moves += "blue attack red; yellow truce; blue refuse; blue hit base;";
  EXPECT_EQ(found_in(moves + "yellow develop"), "25 card-not-held");
  EXPECT_EQ(found_in(moves + "yellow gift blue"), "");
}

TEST(ABadSetUp, AccusesNobodyLater) {
  EXPECT_EQ(found_in("hand blue: red safw, red safw, red safw, ?, ?, ?; blue salam; yellow attack red; red defend"),
            "0 bad-deal");
  EXPECT_EQ(found_in("hand blue: red base, ?, ?, ?, ?, ?; blue develop"), "0 bad-deal");
  EXPECT_EQ(found_in("castle red: safw, safw, safw, base, naqsh; blue attack red; blue hit base slot 1"),
            "0 bad-castle");
  EXPECT_EQ(found_in("castle red: blue base, ?, ?, ?, ?"), "0 bad-castle");
}

TEST(Explanations, SayWhoseRuleItIsAndWhichOptionAllowsTheMove) {
  const Explanation truce = explanations_of(sheet("blue attack red\nred truce red")).at(0);
  EXPECT_EQ(truce.clause, (Clause{"5.2", Basis::Ruling}));
  EXPECT_EQ(truce.allowed_by.value().setting.name, "truce_to_attacked_castle");
  EXPECT_THAT(truce.rests_on, ElementsAre(1));

  const Explanation other_colour = explanations_of(sheet("blue attack red\nred truce green")).at(0);
  EXPECT_EQ(other_colour.clause, (Clause{"5.2", Basis::Sheet}));
  EXPECT_FALSE(other_colour.allowed_by);
  EXPECT_EQ(explanations_of(sheet("rules: protect_own_castle_only\nblue attack red\ngreen truce")).at(0).clause,
            (Clause{"6.1", Basis::Option}));
}

TEST(AHit, NamesWhoIsProvedToHaveHeldTheDefence) {
  const auto defenders = [](const std::string& moves) { return judge(sheet(moves), {}).hits.at(0).could_defend; };
  EXPECT_EQ(defenders("blue attack red\nblue hit base\nyellow attack red\ngreen defend"), ColourSet{Colour::Green});
  EXPECT_EQ(defenders("hand yellow: red kasr, ?, ?, ?, ?, ?\nblue attack red\nblue hit base"),
            ColourSet{Colour::Yellow});
  // It may have gone as that Salam.
  EXPECT_EQ(defenders("hand blue: red kasr, ?, ?, ?, ?, ?\nblue salam\nyellow attack red\nyellow hit base"),
            ColourSet{});
}

TEST(AHit, IsInDoubtOnlyIfSomebodyMayHaveHeldTheDefence) {
  const auto doubtful = [](const std::string& hands) {
    Tally tally;
    tally.add(judge(sheet(hands + "blue attack red\nblue hit base"), {}), false);
    return tally.doubtful_hits;
  };
  EXPECT_EQ(doubtful(""), 1U);
  EXPECT_EQ(doubtful("hand blue: red kasr, red kasr, ?, ?, ?, ?\n"), 0U);
  EXPECT_EQ(doubtful("hand green: red kasr, ?, ?, ?, ?, ?\n"), 0U);
}

TEST(HouseRules, AreEachBrokenOnce) {
  const std::string offer = "; blue attack red; red truce;";
  EXPECT_EQ(found_in("rules: truce_cannot_be_refused" + offer + "blue refuse; blue hit base"), "3 truce-refused");
  EXPECT_EQ(found_in("rules: truce_cannot_be_refused" + offer + "blue hit base"), "3 hit-after-truce");
  EXPECT_EQ(found_in("rules: truce_cannot_be_refused" + offer + "red defend"), "3 nothing-to-stop");
  EXPECT_EQ(found_in("rules: refusal_is_final" + offer + "red defend; yellow salam"), "3 refusal-was-final");
  EXPECT_EQ(found_in("rules: refusal_is_final" + offer + "blue refuse; green truce; blue accept"),
            "4 refusal-was-final");
  EXPECT_EQ(found_in("rules: refusal_is_final, must_defend" + offer + "blue hit base; yellow attack red; red defend"),
            "");
  EXPECT_EQ(found_in("rules: no_gifts; blue gift red; yellow develop; red attack blue; blue truce"), "1 gift-barred");
}

TEST(Explanations, OfAHouseRuleNameItsSetting) {
  const Explanation defence =
      explanations_of(sheet("rules: refusal_is_final\nblue attack red\nred truce\nblue refuse\nred defend")).at(0);
  EXPECT_EQ(defence.clause, (Clause{"6.4", Basis::Option}));
  EXPECT_EQ(defence.allowed_by.value().setting.name, "refusal_is_final");
  EXPECT_THAT(defence.rests_on, ElementsAre(1, 2, 3));
}

RC_GTEST_PROP(Verifier, HidingCardsKeepsALegalGameLegalAndItsScoresPossible, ()) {
  const Game whole = any_legal_game(one_in(2) ? any_design() : any_edition());
  const Game game = with_cards_hidden(whole);
  RC_LOG() << game;
  const Judgement judgement = judge(game, game.rules);
  RC_ASSERT(judgement.verdict == Verdict::Legal);
  for (const Claim& claim : whole.result) RC_ASSERT(judgement.scores[claim.player].contains(claim.points));
}

RC_GTEST_PROP(Verifier, OneSlipGivesItsOneFinding, ()) {
  const Game legal = any_legal_game(any_rules());
  Random random(any_index(1000));
  for (const Fault fault : slip_faults) {
    Game game = legal;
    const std::optional<Finding> expected = inject_slip(game, fault, random);
    if (!expected) continue;
    if (one_in(2)) hide_cards(game);
    const std::vector<Finding> found = judge(game, game.rules).findings;
    if (found != std::vector{*expected})
      RC_FAIL(testing::PrintToString(found) + " for " + testing::PrintToString(*expected) + " in " +
              testing::PrintToString(game));
  }
}

Game with_colours_renamed(Game game, const ByColour<Colour>& names) {
  const auto rename = [&names](std::optional<Card>& card) {
    if (card) card->colour = names[card->colour];
  };
  for (Seat& seat : game.seats) {
    seat.colour = names[seat.colour];
    std::ranges::for_each(seat.hand, rename);
    std::ranges::for_each(seat.castle, rename);
  }
  for (LoggedMove& logged : game.moves) {
    logged.move.player = names[logged.move.player];
    rename(logged.move.card);
    if (logged.move.castle) logged.move.castle = names[*logged.move.castle];
  }
  for (Claim& claim : game.result) claim.player = names[claim.player];
  return game;
}

RC_GTEST_PROP(Verifier, RenamingTheColoursChangesNothing, ()) {
  Game game = with_cards_hidden(any_legal_game(any_rules()));
  for (std::size_t slips = any_index(4); slips > 0; --slips) game.moves[any_index(game.moves.size())].move = any_move();
  const ByColour<Colour> names{any_deal({}).seating()};
  Judgement before = judge(game, game.rules);
  const Judgement after = judge(with_colours_renamed(game, names), game.rules);
  for (Finding& finding : before.findings) finding.player = names[finding.player];
  RC_ASSERT(before.findings == after.findings);
  for (const Colour colour : all_colours) RC_ASSERT(before.scores[colour] == after.scores[names[colour]]);
}

RC_GTEST_PROP(Verifier, AnySequenceOfMovesGetsAVerdictWithEachFindingExplained, ()) {
  Game game = any_game(one_in(2) ? any_rules() : any_edition());
  for (std::size_t count = any_index(120); count > 0; --count) game.moves.push_back({any_move(game)});
  const Judgement judgement = judge(game, game.rules);
  RC_ASSERT((judgement.verdict == Verdict::Illegal) == !judgement.findings.empty());
  RC_ASSERT(explanations_of(game).size() == judgement.findings.size());
  for (const Colour colour : all_colours) RC_ASSERT(judgement.scores[colour].empty() != game.seated().contains(colour));
  for (const Finding& finding : judgement.findings) RC_ASSERT(can_occur(finding.fault, game.rules));
}

}  // namespace
}  // namespace qalaa::test
