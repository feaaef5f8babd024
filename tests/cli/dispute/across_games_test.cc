#include <fmt/format.h>

#include "tests/cli/dispute/games.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

TEST(Compare, ShowsADroppedLineOnceWithItsPlace) {
  const TemporaryFolder folder;
  std::string shorter = twice_hit();
  shorter.erase(shorter.find("yellow salam\n"), 13);
  const std::vector<std::string> command{"compare", folder.write("a.txt", twice_hit()), folder.write("b.txt", shorter)};
  EXPECT_EQ(run_qalaa(command).status, 1);
  const json differences = qalaa_json(command)["differences"];
  ASSERT_EQ(differences.size(), 1U);
  EXPECT_EQ((json{differences[0]["kind"], differences[0]["first"]["move"], differences[0]["first"]["line"]}),
            (json{"only-first", 3, 8}));
}

TEST(Compare, RecordingLessIsNoDisagreementButAnotherClaimIs) {
  const TemporaryFolder folder;
  const std::string full = folder.write("a.txt", twice_hit("blue 11, green 4"));
  const Ran less = run_qalaa({"compare", full, "-"}, "blue attack green\nblue hit\nyellow salam\n");
  EXPECT_EQ(less.status, 0);
  EXPECT_THAT(less.out, HasSubstr("The records agree"));
  const Ran other = run_qalaa({"compare", full, "-"}, twice_hit("blue 11, green 5"));
  EXPECT_EQ(other.status, 1);
  EXPECT_THAT(other.out, HasSubstr("green's claimed score. A has: 4. B has: 5."));
}

TEST(Compare, DisagreesWhereverTheStandingsHaveAConflict) {
  const TemporaryFolder folder;
  const std::string attack = "game: a\ncastle red: base, safw, safw, naqsh, naqsh\nblue attack red\n";
  const std::string developed = "game: a\nrules: developments_can_be_hit\nblue develop\nyellow attack blue\n";
  for (const auto& [one, other] :
       {std::pair<std::string, std::string>(attack + "blue hit slot 1", "game: a\nblue attack red\nblue hit safw"),
        {developed + "yellow hit naqsh arm", developed + "yellow hit"},
        {attack + "red truce\nblue accept\nblue hit", attack + "red truce\nblue hit"},
        {attack + "red truce\nblue refuse\nyellow salam", attack + "red truce\nyellow salam"}}) {
    const std::string first = folder.write("a.txt", one);
    const std::string second = folder.write("b.txt", other);
    EXPECT_EQ(qalaa_json({"standings", first, second})["pending"][0]["reason"], "conflict") << one;
    EXPECT_EQ(run_qalaa({"compare", first, second}).status, 1) << one;
    EXPECT_EQ(run_qalaa({"compare", second, first}).status, 1) << one;
  }
}

TEST(Compare, HoldsOneRecordsCountAgainstTheOthersCards) {
  const TemporaryFolder folder;
  const auto game = [](const std::string& hit) {
    return "rules: players=2, naqsh_arms=0, safw_arms=1, kasr_arms=0\nblue attack yellow\nblue " + hit +
           "\nyellow salam\n";
  };
  const std::string counted = folder.write("a.txt", game("hit") + "result: blue 11, yellow 10");
  EXPECT_EQ(run_qalaa({"compare", counted, "-"}, game("hit safw")).status, 0);
  EXPECT_THAT(run_qalaa({"compare", counted, "-"}, game("hit base")).out,
              HasSubstr("yellow's score. A has: 10. B has: 6."));
  EXPECT_THAT(run_qalaa({"explain", counted, "-o", "-"}).out, HasSubstr("For yellow this is the table"));
}

TEST(Compare, TakesHouseRulesInAnyOrder) {
  const TemporaryFolder folder;
  const std::string first = folder.write("a.txt", "rules: bar gift, bar develop\nblue salam");
  EXPECT_EQ(run_qalaa({"compare", first, "-"}, "rules: bar develop, bar gift\nblue salam").status, 0);
}

TEST(Compare, FindsItsRecordsByIdOrPosition) {
  const TemporaryFolder folder;
  const std::string log = folder.write("r1.txt", "game: a\nblue salam\ngame: b\nblue salam\ngame: a\nblue develop\n");
  EXPECT_EQ(run_qalaa({"compare", log, log, "--game", "a"}).status, 1);
  EXPECT_EQ(run_qalaa({"compare", log + "@1", log + "@2"}).status, 0);
  EXPECT_EQ(run_qalaa({"compare", log + "@1", log + "@4"}).status, 2);
  EXPECT_THAT(run_qalaa({"compare", log, log}).err, HasSubstr("Which one?"));
}

TEST(Audit, MatchesPlayersAsTheStandingsDoAndCountsACopyOnce) {
  std::string log;
  for (const int game : {1, 2, 3, 4, 5, 6, 6}) {
    log += fmt::format("game: g{}\nblue: {}\nyellow: Badr\nred: Dana\ngreen: Faris\nblue attack red\nblue hit base\n",
                       game, game % 2 == 0 ? "Amal" : "AMAL");
  }
  EXPECT_EQ(run_qalaa({"audit", "-"}, log).status, 0);
  const json signal = qalaa_json({"audit", "-"}, log)["signals"][0];
  EXPECT_EQ(signal["kind"], "base-hits");
  EXPECT_EQ(signal["players"].size(), 1U);
  EXPECT_EQ(signal["games"], (json{"g1", "g2", "g3", "g4", "g5", "g6"}));
  EXPECT_DOUBLE_EQ(signal["p_uncorrected"], 6.4e-5);
}

TEST(Diff, CountsWhatHiddenCardsCouldConceal) {
  const std::vector<std::string> command{"diff", "-", "--set", "must_defend=true"};
  EXPECT_EQ(qalaa_json(command, twice_hit())["summary"]["undecided"], 1);
  EXPECT_THAT(run_qalaa(command, twice_hit()).out, HasSubstr("The logs prove no change. Undecided: 1"));
  EXPECT_EQ(qalaa_json(command, "hand blue: green safw, green kasr, green kasr, ?, ?, ?\n" +
                                    twice_hit().substr(twice_hit().find("blue attack")))["summary"]["undecided"],
            0);
}

TEST(Diff, OtherPointsChangeScoresAndLeaveClaimsAsRightAsTheyWere) {
  const TemporaryFolder folder;
  const std::string log = folder.write("log.txt", twice_hit("blue 11, yellow 9, red 11, green 4"));
  const std::string baseline = folder.write("baseline.json", run_qalaa({"verify", log, "--format", "json"}).out);
  for (const json& report : {qalaa_json({"diff", log, "--set", "base_points=3"}),
                             qalaa_json({"diff", log, "--set", "base_points=3", "--baseline", baseline})}) {
    EXPECT_EQ(report["changed"][0]["after"]["scores"]["blue"], 9);
    EXPECT_EQ(report["changed"][0]["after"]["findings"], report["changed"][0]["before"]["findings"]);
    EXPECT_EQ(report["summary"]["changed_winner"], 0);
  }
}

TEST(Diff, RefusesAnotherSetUpAndNamesAnEditionsSettings) {
  const Ran refused = run_qalaa({"diff", "-", "--set", "safw_arms=3"}, twice_hit());
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("simulate --compare"));
  EXPECT_EQ(qalaa_json({"diff", "-", "--set", "teams", "--set", "no_gifts"}, twice_hit())["changed"][0]["because"],
            json{"teams"});
}

TEST(Compare, AHitRefusesTheTruceThatAnotherRecordAccepts) {
  const TemporaryFolder folder;
  const std::string offer = "blue attack red\nred truce\n";
  EXPECT_EQ(run_qalaa({"compare", folder.write("a.txt", offer + "blue accept"), "-"}, offer + "blue hit base").status,
            1);
}

TEST(Balance, TakesNoOldCountForAScoreUnderOtherPoints) {
  std::string log = "blue attack green\nblue hit\nyellow salam\nred salam\ngreen salam\n";
  for (int round = 0; round < 5; ++round) log += "blue salam\nyellow salam\nred salam\ngreen salam\n";
  const std::vector<std::string> command{"balance",        "-",     "--set",        "safw_points=0", "--set",
                                         "naqsh_points=1", "--set", "base_points=8"};
  EXPECT_EQ(qalaa_json(command, log + "result: green 10"), qalaa_json(command, log));
}

TEST(Audit, ATypedResultHidesNoMove) {
  const TemporaryFolder folder;
  const std::string decisions =
      folder.write("a.decisions", "result week-1 blue 11, yellow 11, red 11, green 11: paper\n");
  EXPECT_EQ(qalaa_json({"audit", fixture("disputes/six-weeks.txt"), "--decisions", decisions})["signals"],
            qalaa_json({"audit", fixture("disputes/six-weeks.txt")})["signals"]);
}

}  // namespace
}  // namespace qalaa::test
