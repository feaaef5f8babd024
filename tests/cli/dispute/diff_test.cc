#include "tests/cli/dispute/games.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

TEST(Diff, FixesAnObviousCardUnderTheOldRules) {
  const json report = qalaa_json({"diff", "-", "--set", "truce_to_attacked_castle=true", "--set", "self_attack=true"},
                                 "game: a\nblue attack red\nred truce\ngame: b\nblue salam");
  ASSERT_EQ(report["changed"].size(), 1U);
  const json& game = report["changed"][0];
  EXPECT_EQ(game["id"], "a");
  EXPECT_EQ(game["because"], json{"truce_to_attacked_castle"});
  EXPECT_EQ(game["first_move"], 2);
  EXPECT_EQ(game["before"]["verdict"], "unfinished");
  EXPECT_EQ(game["after"]["findings"][0]["code"], "wrong-colour");
  EXPECT_EQ(report["summary"]["became_illegal"], 1);
}

TEST(Diff, FindsNothingWhenTheChangeTouchesNoGame) {
  EXPECT_EQ(
      run_qalaa({"diff", "fixtures/cases/binary/many-slips.pb", "--before", "standard", "--after", "standard"}).status,
      0);
  EXPECT_EQ(run_qalaa({"diff", "fixtures/cases/binary/legal.pb", "--after", "self_attack"}).status, 0);
  EXPECT_EQ(run_qalaa({"diff", "fixtures/cases/binary/legal.pb", "--after", "safw_points=2"}).status, 1);
}

TEST(Diff, AgainstABaselineIgnoresWordsAndListsWhatIsAddedOrMissing) {
  const TemporaryFolder folder;
  const std::string log = "game: a\nred salam\ngame: b\nblue salam\ngame: c\nblue salam\n";
  for (const char* format : {"jsonl", "json"}) {
    const std::string baseline =
        folder.write("baseline", run_qalaa({"verify", "-", "--format", format, "--lang", "ar"}, log).out);
    EXPECT_EQ(run_qalaa({"diff", folder.write("moved.txt", log), "--baseline", baseline}).status, 0);
  }
  const std::vector<std::string> command{
      "diff", folder.write("moved.txt", "game: d\ngame: b\nblue develop\ngame: a\nred salam"), "--baseline",
      folder.path("baseline")};
  const json report = qalaa_json(command);
  EXPECT_EQ(report["changed"].size(), 1U);
  EXPECT_EQ(report["changed"][0]["after"]["scores"]["blue"], 13);
  EXPECT_EQ(report["added"][0]["id"], "d");
  EXPECT_EQ(report["missing"][0]["id"], "c");
  EXPECT_THAT(run_qalaa({command[0], command[1], command[2], command[3], "--format", "junit"}).out,
              HasSubstr(R"(tests="4" failures="3")"));
  EXPECT_EQ(
      run_qalaa({"diff", command[1], "--baseline", folder.write("baseline", R"({"games": [{"verdict": 3}]})")}).status,
      2);
}

TEST(Diff, FrozenBaselinesStillHold) {
  EXPECT_EQ(
      run_qalaa({"diff", "fixtures/frozen/v1/logs/games.pb", "--baseline", "fixtures/frozen/v1/baseline.json"}).status,
      0);
}

TEST(Diff, AScoreThatTheArbiterSetIsNotHeldUnderOtherPoints) {
  const TemporaryFolder folder;
  const std::string decisions = folder.write("a.decisions", "score twice yellow 11: recount\n");
  const std::string log = folder.write("a.txt", twice_hit());
  const json report = qalaa_json({"diff", log, "--set", "base_points=3", "--decisions", decisions});
  EXPECT_EQ(report["changed"][0]["after"]["scores"]["yellow"], 9);
  EXPECT_EQ(qalaa_json({"balance", log, "--set", "base_points=3", "--decisions", decisions})["figures"],
            qalaa_json({"balance", log, "--set", "base_points=3"})["figures"]);
  const std::string other = folder.write("b.decisions", "score twice yellow 3: marked cards\n");
  EXPECT_EQ(qalaa_json({"diff", log, "--set", "base_points=3", "--decisions",
                        other})["changed"][0]["before"]["scores"]["yellow"],
            3);
}

TEST(Diff, GivesTheLogsOwnNumbersAfterAnInsertedMove) {
  const TemporaryFolder folder;
  const std::string decisions = folder.write("a.decisions", "insert a 1 \"blue salam\": left out\n");
  const std::string log = folder.write("a.txt", "game: a\nyellow gift red\n");
  EXPECT_EQ(qalaa_json({"diff", log, "--set", "no_gifts", "--decisions", decisions})["changed"][0]["first_move"], 1);
}

TEST(Diff, AResultWithNoMovesIsUndecided) {
  const json report =
      qalaa_json({"diff", "-", "--set", "base_points=1"}, "game: a\nresult: blue 8, yellow 11, red 13, green 13");
  EXPECT_THAT(report["changed"], testing::IsEmpty());
  EXPECT_EQ(report["summary"]["undecided"], 1);
}

TEST(Diff, TellsFilesOfOneNameApartByTheirFolders) {
  const TemporaryFolder folder;
  folder.write("logs/one/table.txt", "blue salam");
  const std::string second = folder.write("logs/two/table.txt", "blue develop");
  const std::string baseline = folder.write("base.json", qalaa_json({"verify", folder.path("logs")}).dump());
  EXPECT_THAT(qalaa_json({"diff", second, "--baseline", baseline})["changed"], testing::IsEmpty());
}

TEST(Diff, CountsAGameOnceByTheCopyThatShowsMost) {
  const std::string moves = "blue attack red\nblue hit\n";
  const std::string thin = "game: a\n" + moves;
  const std::string full = "game: a\nhand red: red kasr, ?, ?, ?, ?, ?\n" + moves;
  for (const std::string& logs : {thin + full + full, full + thin + thin}) {
    const json report = qalaa_json({"diff", "-", "--set", "must_defend"}, logs);
    const json& summary = report["summary"];
    EXPECT_EQ((json{summary["games"], summary["changed"], summary["undecided"], summary["left_out"]}),
              (json{1, 1, 0, 2}));
    EXPECT_EQ(report["changed"].size(), 1U);
  }
  EXPECT_EQ(qalaa_json({"diff", "-", "--set", "must_defend"}, thin + "game: a\nblue salam")["summary"]["games"], 2);
}

TEST(Diff, LeavesOutAVoidGame) {
  const TemporaryFolder folder;
  const std::string decisions = folder.write("a.decisions", "void twice: misdeal\n");
  EXPECT_EQ(run_qalaa({"diff", "-", "--set", "base_points=3", "--decisions", decisions}, twice_hit()).status, 0);
}

}  // namespace
}  // namespace qalaa::test
