#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

std::string rules_file(const TemporaryFolder& folder, const std::string& rule) {
  return folder.write("edition.json", json{{"house_rules", {rule}}}.dump());
}

TEST(HouseRules, AFindingQuotesItsRuleAndSaysItInWords) {
  const json finding = qalaa_json({"verify", "fixtures/findings/house-rule.txtpb"})["games"][0]["findings"][0];
  EXPECT_EQ(finding["rule"], "bar attack if turn < 4");
  EXPECT_EQ(finding["clause"], "3.1");
  EXPECT_EQ(finding["basis"], "option");
  EXPECT_THAT(finding["message"].get<std::string>(), HasSubstr("if the number of turns is less than 4"));
}

TEST(HouseRules, OneThatCannotBeReadIsAWrongCallWithTheNearestWord) {
  const TemporaryFolder folder;
  const Ran misspelt = run_qalaa({"rules", "--rules", rules_file(folder, "bar atack")});
  EXPECT_EQ(misspelt.status, 2);
  EXPECT_THAT(misspelt.err, HasSubstr("character 5. The nearest word is attack"));
  EXPECT_THAT(run_qalaa({"rules", "--rules", rules_file(folder, "bar gift on partner")}).err, HasSubstr("needs teams"));
}

TEST(HouseRules, SurviveEveryFormatWithTheirFrozenFingerprint) {
  const TemporaryFolder folder;
  const std::string log = "fixtures/frozen/house-rules/games.pb";
  const std::string expected = read_file(fixture("frozen/house-rules/fingerprints"));
  EXPECT_EQ(run_qalaa({"fingerprint", log}).out, expected);
  for (const std::string extension : {"txtpb", "json", "jsonl", "txt", "csv"}) {
    for (const std::string language : {"en", "ar"}) {
      const std::string copy = folder.path(language + "." + extension);
      run_qalaa({"convert", log, "--lang", language, "-o", copy});
      EXPECT_EQ(run_qalaa({"fingerprint", copy}).out, expected) << copy;
    }
  }
}

TEST(HouseRules, AreAppliedOrRefusedHoweverTheyAreTyped) {
  const TemporaryFolder folder;
  const auto status = [](const std::string& log) { return run_qalaa({"verify", "-"}, log).status; };
  for (const std::string rule :
       {"house rule: bar attack if turn < ۴", "house rule: bar\u200B attack", "rules: bar attack"})
    EXPECT_EQ(status(rule + "\nblue attack red\n"), 1) << rule;
  for (const std::string rule : {"House rule #1: bar attack", "house rules:\n- bar attack", "house rule bar attack"})
    EXPECT_EQ(status(rule + "\nblue attack red\n"), 2) << rule;
  const std::string table = folder.write("a.csv", "house rule: bar attack\nplayer,action,castle\nblue,attack,red\n");
  EXPECT_THAT(run_qalaa({"verify", table}).out + run_qalaa({"verify", table}).err, HasSubstr("above the header"));
  const std::string rules = folder.write("rules", "# ours\rhouse_rules: \"bar attack\"\r");
  EXPECT_EQ(run_qalaa({"verify", "-", "--rules", rules}, "blue attack red\n").status, 1);
}

TEST(HouseRules, SpacingAndCaseLeaveAFingerprintAlone) {
  const auto fingerprint = [](const std::string& rule) {
    return run_qalaa({"fingerprint", "-"}, "game: g\nhouse rule: " + rule + "\nblue salam\n").out;
  };
  EXPECT_EQ(fingerprint("bar gift if turn < 4"), fingerprint("BAR  gift if Turn<4"));
  EXPECT_NE(fingerprint("bar gift if turn < 4"), fingerprint("bar gift if turn < 5"));
}

TEST(HouseRules, DiffNamesTheRuleAndLeavesATableOfThreeItsPlayers) {
  const TemporaryFolder folder;
  const std::string log = folder.path("three.pb");
  run_qalaa({"simulate", "--games", "3", "--set", "players=3", "-o", log});
  const std::string after =
      folder.write("after.json", R"({"house_rules": ["bar gift if turn > 99", "add 1 per turn"]})");
  const json report = qalaa_json({"diff", log, "--after", after});
  EXPECT_EQ(report["summary"]["changed"], 3);
  EXPECT_EQ(report["changed"][0]["because"], json{"add 1 per turn"});
}

TEST(BalanceCommand, GivesSimulatesFiguresAndCountsWhatItLeavesOut) {
  const TemporaryFolder folder;
  const std::string log = folder.path("games.pb");
  json expected = qalaa_json({"simulate", "--games", "60", "--hide", "50%", "-o", log})["figures"];
  expected.erase("same_winner_on_replay");
  const json report = qalaa_json({"balance", log, "fixtures/findings/house-rule.txtpb"});
  EXPECT_EQ(report["figures"], expected);
  EXPECT_EQ(report["games"], 60);
  EXPECT_EQ(report["left_out"], 1);
  run_qalaa({"convert", log, "-o", folder.path("copy.txt")});
  const json twice = qalaa_json({"balance", log, folder.path("copy.txt")});
  EXPECT_EQ(twice["figures"], expected);
  EXPECT_EQ(twice["copies"], 60);
  run_qalaa({"simulate", "--games", "60", "-o", folder.path("whole.pb")});
  EXPECT_EQ(qalaa_json({"balance", folder.path("whole.pb"), log})["copies"], 60);
}

TEST(BalanceCommand, CountsGamesWhoseResultsAreOfOtherPoints) {
  const std::string games = run_qalaa({"simulate", "--games", "5", "--to", "txt", "-o", "-"}).out;
  EXPECT_EQ(qalaa_json({"balance", "-", "--set", "base_points=٧"}, games)["games"], 5);
}

TEST(BalanceCommand, CountsATeamWithNoBaseOnce) {
  const std::string start =
      "game:\nrules: teams, tie_to_base, base_points=0, safw_arms=1, naqsh_arms=0, kasr_arms=0\n"
      "blue attack yellow\nblue hit base\nyellow salam\nred attack green\nred hit ";
  const std::string games = start + "base\ngreen salam\n" + start + "safw\ngreen attack red\ngreen hit naqsh\n";
  EXPECT_EQ(qalaa_json({"balance", "-"}, games)["figures"]["wins_without_base"]["value"], 0.5);
}

TEST(HouseRuleFlag, MayNameAPartnerIfTheLogHasTeams) {
  const std::vector<std::string> command{"verify", "-", "--allow-unfinished", "--house-rule",
                                         "bar attack on partner if turn == 0"};
  EXPECT_EQ(run_qalaa(command, "rules: teams\nblue attack red\n").status, 1);
  EXPECT_THAT(run_qalaa(command, "blue attack red\n").err, HasSubstr("teams"));
}

TEST(BalanceCommand, TakesATournamentsGamesOnceAndLeavesOutTheVoid) {
  const TemporaryFolder folder;
  const std::string cup = folder.path("cup");
  run({"cp", "-r", "fixtures/spring-cup", cup});
  const int games = qalaa_json({"balance", cup})["games"];
  folder.write("cup/logs/copy.txt", read_file(cup + "/logs/r1-t2.txt"));
  run_qalaa({"decide", cup, "void r1-t1: misdeal"});
  EXPECT_EQ(qalaa_json({"balance", cup})["games"], games - 1);
}

TEST(BalanceCommand, TellsRandomPlayFromTheBots) {
  const TemporaryFolder folder;
  run_qalaa({"simulate", "--games", "60", "-o", folder.path("games.pb")});
  const json figures = qalaa_json({"balance", folder.path("games.pb"), "--against-bots"})["figures"];
  EXPECT_EQ(figures["gift_share"]["real"], true);
  EXPECT_EQ(figures["wins_seat_2"]["real"], false);
}

}  // namespace
}  // namespace qalaa::test
