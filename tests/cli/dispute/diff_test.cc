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

}  // namespace
}  // namespace qalaa::test
