#include <fmt/format.h>

#include "tests/cli/organiser/small_cup.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

constexpr const char* fouled_game = "fixtures/disputes/hit-after-defence.txt";

std::string ruling_on(const std::string& log) { return run_qalaa({"explain", "-", "-o", "-"}, log).out; }

// The lines that the what-if prints, with this reason.
std::string decisions_without_the_foul(const TemporaryFolder& folder, const std::string& reason) {
  const json what_if = qalaa_json({"explain", fouled_game, "--without", "10"});
  std::string text;
  for (const std::string line : what_if["decisions"]) text += line.substr(0, line.find(':')) + ": " + reason + "\n";
  return folder.write("arbiter.decisions", text);
}

TEST(Ruling, HasTheStruckFoulItsEffectTheReasonAndBothResults) {
  const TemporaryFolder folder;
  const std::string decisions = decisions_without_the_foul(folder, "she had <b>defended</b>");
  const Ran ruling = run_qalaa({"explain", fouled_game, "--decisions", decisions, "-o", "-"});
  EXPECT_EQ(ruling.status, 0);
  const std::string fingerprint = run_qalaa({"fingerprint", fouled_game}).out.substr(0, 23);
  for (const std::string& part :
       {fingerprint, std::string("lifted by a decision"), std::string("(4.1, rule sheet)"),
        std::string("9. Amal (blue) defends"), std::string("it changed the winner"),
        std::string("she had &lt;b&gt;defended"), std::string("the game is illegal. Amal (blue) 11,"),
        std::string("As it now stands: Amal (blue) 13,")})
    EXPECT_THAT(ruling.out, HasSubstr(part));
}

TEST(Ruling, WeighsSeveralFoulsTogether) {
  const std::string foul = "attack blue\nblue defend\n";
  const std::string log = "blue salam\nyellow " + foul + "yellow hit safw\nred " + foul + "red hit safw\n";
  EXPECT_THAT(ruling_on(log), HasSubstr("Now suppose all of these together"));
  EXPECT_THAT(run_qalaa({"explain", fouled_game, "-o", "-"}).out, Not(HasSubstr("all of these")));
}

TEST(Ruling, WeighsAMoveThatWasLeftOutAndAWrongCount) {
  EXPECT_THAT(ruling_on("blue attack red\nyellow attack green\nyellow hit safw\n"),
              AllOf(HasSubstr("Suppose that the hit had been made"), HasSubstr("it would have been blue and yellow,")));
  EXPECT_THAT(ruling_on("rules: must_defend\nhand red: red kasr, ?, ?, ?, ?, ?\nblue attack red\nblue hit base\n"),
              AllOf(HasSubstr("the attacked player had defended"), HasSubstr("it changed the winner")));
  const std::string played = played_game("game: r2-t3\nround: 2\ntable: 3", "blue develop");
  EXPECT_THAT(ruling_on(played + "result: blue 13, yellow 12, red 11, green 11"),
              AllOf(HasSubstr("Round 2, table 3"), HasSubstr("By either, the win goes to blue")));
  EXPECT_THAT(ruling_on(played + "result: blue 13, yellow 15, red 11, green 11"), HasSubstr("count, to yellow"));
}

TEST(Ruling, SupposesTheMoveThatWasDueWhereThereIsOnlyOne) {
  EXPECT_THAT(ruling_on("blue develop\nred develop\nyellow salam\ngreen salam\n"),
              AllOf(HasSubstr("had waited for its turn"), HasSubstr("did not change the winner: blue and red")));
  EXPECT_THAT(ruling_on("blue attack green\nblue hit red safw\n"),
              AllOf(HasSubstr("had hit the attacked castle"), HasSubstr("would have been blue, yellow and red,")));
  EXPECT_THAT(ruling_on("blue attack green\nyellow hit green safw\n"), HasSubstr("had hit the attacked castle"));
  EXPECT_THAT(ruling_on("blue attack green\nyellow attack red\nyellow hit blue safw\n"), HasSubstr("all of these"));
  EXPECT_THAT(ruling_on("blue attack green\nyellow salam\nblue hit green safw\n"), HasSubstr("The hit came late"));
}

TEST(Ruling, HasTheFingerprintThatWasSignedWhateverRulesAreAskedFor) {
  EXPECT_THAT(run_qalaa({"explain", fouled_game, "--set", "must_defend", "-o", "-"}).out,
              HasSubstr(run_qalaa({"fingerprint", fouled_game}).out.substr(0, 23)));
}

TEST(Ruling, NamesNoWinnerOfAVoidGameAndPutsAForfeitLast) {
  const TemporaryFolder folder;
  const auto result_after = [&folder](const std::string& lines) {
    const std::string page =
        run_qalaa({"explain", fouled_game, "--decisions", folder.write("d", lines), "-o", "-"}).out;
    return page.substr(page.find("As it now stands"));
  };
  EXPECT_THAT(result_after("result hit-after-defence blue 15, yellow 13, red 11, green 13: paper\n"),
              HasSubstr("Amal (blue) 15"));
  EXPECT_THAT(result_after("void hit-after-defence: misdeal\n"), AllOf(HasSubstr("is void"), Not(HasSubstr("Badr"))));
  EXPECT_THAT(result_after("accept hit-after-defence: no harm\nforfeit hit-after-defence Badr: left\n"),
              HasSubstr("Faris (green) wins. Last place by forfeit: Badr (yellow)."));
  EXPECT_THAT(result_after(""), HasSubstr("does not count until"));
}

TEST(Ruling, NoCommandHidesAFoulThatWasStruck) {
  const TemporaryFolder folder;
  const std::string decisions = decisions_without_the_foul(folder, "defended in time");
  for (const char* command : {"verify", "replay", "replay --move 10", "explain --samples 1"}) {
    EXPECT_THAT(run_script(fmt::format("$qalaa {} {} --decisions {}", command, fouled_game, decisions)).out,
                AllOf(HasSubstr("As first recorded"), HasSubstr("(4.1, rule sheet)")))
        << command;
  }
  const json game = qalaa_json({"explain", fouled_game, "--decisions", decisions, "--samples", "1"});
  EXPECT_EQ((json{game["findings"].size(), game["lifted_findings"][0]["code"]}), (json{0, "hit-after-defence"}));
}

TEST(Ruling, VerifyCallsTheGameLegalAndStillListsTheFoul) {
  const TemporaryFolder folder;
  const json game =
      qalaa_json({"verify", fouled_game, "--decisions", decisions_without_the_foul(folder, "why")})["games"][0];
  EXPECT_EQ((json{game["verdict"], game["lifted_findings"][0]["clause"]}), (json{"legal", "4.1"}));
}

TEST(Ruling, ShowsTheLogThatATypedResultStandsOver) {
  const TemporaryFolder folder;
  const Ran ruling = run_script(fmt::format(R"(cd {0} && printf 'A\nB\nC\nD\n' > names.txt &&
    $qalaa init cup --players names.txt --name Spring > /dev/null && $qalaa pair cup > /dev/null &&
    printf 'game: r1-t1\nblue attack red\nred defend\nblue hit base\n' > cup/logs/a.txt &&
    $qalaa decide cup 'result r1-t1 blue 11, yellow 13, red 11, green 9: signed paper' > /dev/null &&
    $qalaa explain cup --game r1-t1 -o -)",
                                            folder.path()));
  EXPECT_THAT(ruling.out, AllOf(HasSubstr("Spring"), HasSubstr("(4.1, rule sheet)"), HasSubstr("signed paper"),
                                HasSubstr("(yellow) wins. These scores were not checked")))
      << ruling.err;
}

TEST(Ruling, GivesEachPossibleWinnersShareWhenItCannotTell) {
  const json report =
      qalaa_json({"explain", "-", "--without", "2"}, "blue attack red\nred defend\nyellow salam\nred develop");
  EXPECT_EQ(report["winner_changed"], nullptr);
  EXPECT_EQ(report["after"]["shares"], (json{{"blue", 0.6}, {"yellow", 0.6}, {"red", 0.8}, {"green", 0.6}}));
  EXPECT_THAT(report["shares_explained"].get<std::string>(), HasSubstr("equally likely"));
}

TEST(Ruling, DoesNotBlameACountThatADecisionOutdated) {
  const TemporaryFolder folder;
  const std::string decisions = folder.write("a.decisions", "strike hit-after-defence 10: late\n");
  EXPECT_THAT(
      run_qalaa({"explain", fixture("disputes/hit-after-defence.txt"), "--decisions", decisions, "-o", "-"}).out,
      testing::HasSubstr("counted before a decision"));
}

}  // namespace
}  // namespace qalaa::test
