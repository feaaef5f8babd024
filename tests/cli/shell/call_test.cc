#include "tests/cli/commands/sample_logs.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using testing::HasSubstr;

TEST(ACall, MayHaveItsFlagsBeforeTheCommand) {
  const std::string usual = run_qalaa({"verify", legal_log, "--format", "json"}).out;
  EXPECT_EQ(run_qalaa({"--format", "json", "verify", legal_log}).out, usual);
  EXPECT_EQ(run_qalaa({"-j", "1", "--format=json", "verify", "--", legal_log}).out, usual);
  EXPECT_EQ(run_qalaa({"help", "verify"}).out, run_qalaa({"-h", "verify"}).out);
}

TEST(ACall, TakesAnyFileName) {
  const TemporaryFolder folder;
  for (const std::string name : {"[a,b]", "--help", "verify", "--"}) folder.write(name, "blue salam");
  const Ran ran = run_script("cd " + folder.path() + "; $qalaa verify --summary '[a,b]' verify -- --help --");
  EXPECT_THAT(ran.out, HasSubstr("4 unfinished"));
}

TEST(ACall, IsToldWhatIsWrongWithIt) {
  for (const auto& [arguments, words] : std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"explain", legal_log, "--replace", "3"}, "--replace N MOVE"},
           {{"explain", legal_log, "--replace", "3", "--format", "json"}, "--replace N MOVE"},
           {{"verify", legal_log, "--game"}, "--game needs a value"},
           {{"verify", legal_log, "--summary=no"}, "takes no value"},
           {{"--format", "json", "verfy"}, "no command \"verfy\""},
           {{"--formt", "json", "verify"}, "nearest is --format"},
           {{"--games", "3", "verify", legal_log}, "no flag --games"},
           {{"verify", legal_log, "--set", "teams", "--set", "players=3"}, "Teams need four"},
           {{"verfy", "--lang", "ar"}, "لا يوجد أمر"},
           {{"verify", legal_log, "--encoding", "klingon"}, "klingon"},
           {{"verify", legal_log, "--decisions", "a", "--decisions", "b"}, "more than once"}}) {
    Ran ran = run_qalaa(arguments);
    std::erase(ran.err, '`');
    EXPECT_EQ(ran.status, 2) << words;
    EXPECT_THAT(ran.err, HasSubstr(words));
  }
}

TEST(ACall, IsToldWhenOnlyTheLastOfARepeatedFlagCounts) {
  const Ran ran = run_qalaa({"verify", legal_log, "--format", "text", "--format", "json"});
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, testing::StartsWith("{"));
  EXPECT_THAT(ran.err, HasSubstr("Only the last counts"));
  EXPECT_EQ(run_qalaa({"verify", legal_log, "--format", "json", "--format", "json"}).err, "");
}

TEST(ACall, FollowsGettextsOrderOfLanguages) {
  for (const auto& [variables, is_arabic] :
       std::vector<std::pair<std::string, bool>>{{"LANG=ar_EG.UTF-8", true},
                                                 {"LANG=ar_EG LC_ALL=en_GB", false},
                                                 {"LANG=en_GB LC_MESSAGES=ar", true},
                                                 {"LC_ALL=en_GB LANGUAGE=fr:ar_SA:en", true},
                                                 {"LC_ALL=ar_SA LANGUAGE=en:ar", false},
                                                 {"LC_ALL=C LANGUAGE=ar", false},
                                                 {"LANG=arn_CL", false}}) {
    const Ran ran = run_script("env -u LANG -u LC_ALL -u LC_MESSAGES -u LANGUAGE " + variables + " $qalaa verfy");
    EXPECT_EQ(ran.err.starts_with("خطأ"), is_arabic) << variables;
  }
}

TEST(ACall, GivesTheSameResultsWhateverBecameOfStandardError) {
  const TemporaryFolder folder;
  const std::string verify = "$qalaa verify --format json " + std::string(legal_log) + " missing.txt ";
  const std::string broken_pipe =
      "mkfifo " + folder.path("p") + "; exec 3<>" + folder.path("p") + " 2>" + folder.path("p") + " 3<&-; ";
  const std::string usual = run_script(verify).out;
  for (const std::string& script : {verify + "2>&-", verify + "2>/dev/full", broken_pipe + verify}) {
    const Ran ran = run_script(script);
    EXPECT_EQ(ran.status, 2) << script;
    EXPECT_EQ(ran.out, usual) << script;
  }
  EXPECT_EQ(run_script("$qalaa verfy 2>/dev/full").status, 2);
  EXPECT_EQ(run_script("$qalaa rules >&-").status, 2);
}

TEST(ACall, PicksAGameByAnySpellingOfItsId) {
  const nlohmann::json games =
      qalaa_json({"verify", "-", "--game", "r1 t1"}, "game: R1-T1\nblue salam\ngame: r1-t2\nblue salam\n")["games"];
  ASSERT_EQ(games.size(), 1U);
  EXPECT_EQ(games[0]["id"], "R1-T1");
  EXPECT_EQ(
      qalaa_json({"verify", "-", "--game", "1-11"}, "game: 1-11\nblue salam\ngame: 11-1\nblue salam")["games"].size(),
      1U);
}

TEST(Junit, GivesEveryCaseItsOwnName) {
  const TemporaryFolder folder;
  const std::string log = folder.write("a.txt", "game: x\nblue salam\ngame: x\nblue develop\n");
  const Ran ran = run_script("$qalaa verify --format junit " + log + " " + log + " | grep -o ' name=\"x[^\"]*'");
  EXPECT_EQ(ran.out, " name=\"x\n name=\"x (2)\n name=\"x (3)\n name=\"x (4)\n");
}

}  // namespace
}  // namespace qalaa::test
