#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

TEST(Replay, MarksAnInferredCard) {
  const json moves = qalaa_json(
      {"replay", "-"},
      "castle red: base, ?, ?, ?, ?\nblue attack red\nblue hit slot 1\nyellow develop with yellow naqsh")["moves"];
  EXPECT_EQ(moves[0]["card"], "red safw arm");
  EXPECT_EQ(moves[1]["card"], "red base");
  EXPECT_EQ((json{moves[0]["card_inferred"], moves[1]["card_inferred"], moves[2]["card_inferred"]}),
            (json{true, true, false}));
  EXPECT_EQ(moves[1]["scores"]["red"], 6);
}

TEST(Replay, AsAPlayerShowsNothingThatTheyCouldNotSee) {
  const std::string log =
      "hand blue: green kasr, green kasr, red safw, yellow naqsh, ?, ?\nhand red: blue kasr, ?, ?, ?, ?, ?\ncastle "
      "green: base, ?, ?, ?, ?\n"
      "blue salam green kasr # a green Kasr\nyellow attack red\nred truce\n";
  for (const std::string flags : {"", "--format json", "--move 1", "--move 3 --format json"}) {
    const std::string seen = run_script("$qalaa replay - --as red " + flags + " | tr A-Z a-z", log).out;
    EXPECT_THAT(seen, HasSubstr("blue kasr")) << flags;
    for (const char* hidden : {"green kasr", "green base", "│ base"})
      EXPECT_THAT(seen, Not(HasSubstr(hidden))) << flags;
  }
}

TEST(Replay, StepsForwardAndBackByKey) {
  Session screen({qalaa_path(), "replay", "fixtures/disputes/third-copy.txt", "--step"}, Session::Line::Terminal);
  EXPECT_THAT(screen.until("q quit"), HasSubstr("Before the first move"));
  for (const auto& [key, shown] : {std::pair("n", "After move 1 "),
                                   {"\x1b[C", "After move 2 "},
                                   {"\x1b[D", "After move 1 "},
                                   {"f", "DOES NOT FIT card-not-held"}}) {
    screen.send(key);
    EXPECT_THAT(screen.until("q quit"), HasSubstr(shown));
  }
  screen.send("q");
  EXPECT_EQ(screen.wait(), 0);
}

TEST(Replay, DrawsATableOfTwoWithItsOwnCastles) {
  const std::string log =
      "rules: players=2, kasr_feet=2, kasr_arms=0\nred: Dana\nblue: Amal\nred attack blue\nred hit base slot 7\n";
  const json table = qalaa_json({"replay", "-", "--move", "2"}, log);
  EXPECT_EQ((json{table["seats"].size(), table["castles"]["blue"]["cards"].size(), table["hands"]["blue"].size()}),
            (json{2, 7, 4}));
  EXPECT_EQ(qalaa_json({"explain", "-"}, log)["outlook"].size(), 2U);
  for (const char* command : {"replay", "explain"})
    EXPECT_THAT(run_qalaa({command, "-"}, log).out, AllOf(HasSubstr("Dana"), Not(HasSubstr("green")))) << command;
}

TEST(Replay, CallsNoCountOrDealAFoul) {
  for (const char* log : {"fixtures/findings/wrong-score.txtpb", "fixtures/findings/bad-deal.txtpb"}) {
    EXPECT_THAT(run_qalaa({"replay", log}).out, AllOf(HasSubstr("DOES NOT FIT"), Not(HasSubstr("FOUL"))));
    EXPECT_THAT(run_qalaa({"explain", log, "--samples", "1"}).out, HasSubstr("The record does not fit"));
  }
}

TEST(Explain, LooksAtTheFirstFindingByDefault) {
  const json report = qalaa_json({"explain", "fixtures/disputes/third-copy.txt"});
  EXPECT_EQ(report["move"], 18);
  EXPECT_EQ(report["findings"][0]["rests_on"], (json{6, 8}));
  EXPECT_EQ(
      std::ranges::count(report["legal_moves"],
                         json{{"player", "red"}, {"action", "attack"}, {"card", "blue safw arm"}, {"castle", "blue"}}),
      1);
  const json& blue = report["outlook"]["blue"];
  EXPECT_EQ((json{blue["min_score"], blue["max_score"], blue["can_win"], blue["sure_to_win"]}),
            (json{8, 15, true, false}));
  EXPECT_TRUE(blue["win_chance_interval"][0] < blue["win_chance"] &&
              blue["win_chance"] < blue["win_chance_interval"][1]);
}

TEST(Explain, SaysWhoCouldHaveDefendedAndWhyItIsSomebodysTurn) {
  EXPECT_EQ(qalaa_json({"explain", "fixtures/findings/undefended-hit.txtpb", "--samples", "1"})["could_defend"],
            json{"red"});
  EXPECT_THAT(run_qalaa({"explain", "-", "--move", "3", "--samples", "1"},
                        "rules: reaction_costs_turn\nblue attack red\nyellow defend\nred salam")
                  .out,
              HasSubstr("yellow sits out a turn"));
}

TEST(Explain, SaysWhetherAMoveChangedTheWinner) {
  const json report = qalaa_json({"explain", "fixtures/disputes/hit-after-defence.txt", "--without", "10"});
  EXPECT_EQ(report["winner_changed"], true);
  EXPECT_EQ(report["after"]["winners"], (json{"blue", "yellow", "green"}));
  EXPECT_EQ(
      qalaa_json({"explain", "fixtures/disputes/third-copy.txt", "--replace", "18", "Dana سلام"})["winner_changed"],
      false);
}

}  // namespace
}  // namespace qalaa::test
