#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

Ran simulate(const std::string& flags) { return run_script("$qalaa simulate " + flags); }
json simulated(const std::string& flags) { return json::parse(simulate(flags + " --format json").out); }

// The digests are those of version 1.0.
TEST(Simulate, StillGivesTheGamesOfAStoredSeed) {
  const auto digest = [](const std::string& flags) {
    return simulate("--games 300 --seed 5 " + flags + " --to pb -o - | b2sum -l 64").out.substr(0, 16);
  };
  EXPECT_EQ(digest("--bots random,greedy,random,greedy --rotate --hide 50% --slips"), "a2515d198643d26c");
  EXPECT_EQ(
      digest("--bots greedy --set developments_can_be_hit --set self_attack --set must_defend --set base_points=3"),
      "783a75069f79b299");
}

TEST(Simulate, GivesTheseBytesWithAnyCompilerOrLibrary) {
  EXPECT_EQ(
      run_script("$qalaa simulate --games 1 --seed 5 --bots search,balanced,aggressive,generous --rotate --hide 50% "
                 "--slips --to pb -o - | b2sum -l 64")
          .out,
      "f0e535e33ef0ccbd  -\n");
}

TEST(Simulate, HidesCardsAndMakesSlipsOnRequest) {
  const auto summary = [](const std::string& flags) {
    return json::parse(run_script("$qalaa simulate --games 200 --seed 2 --to txt -o - " + flags +
                                  " | $qalaa verify - --summary --format json")
                           .out)["summary"];
  };
  EXPECT_EQ(summary("--hide --set must_defend")["legal"], 200);
  EXPECT_EQ(summary("--slips --hide")["illegal"], 200);
  EXPECT_NEAR(summary("--slips=0.25")["illegal"].get<double>(), 50, 20);
  EXPECT_EQ(run_script("$qalaa simulate --games 5 --hide --to txt -o - | grep -cE '^(hand|castle)|salam with'").out,
            "0\n");
}

TEST(Simulate, GivesTheSameFiguresAsJsonAndCsv) {
  const json figure = qalaa_json({"simulate", "--games", "100", "--seed", "3"})["figures"]["salam_share"];
  EXPECT_LT(figure["low"], figure["value"]);
  EXPECT_THAT(
      run_qalaa({"simulate", "--games", "100", "--seed", "3", "--format", "csv"}).out,
      HasSubstr("salam_share,random random random random,100," + std::to_string(figure["value"].get<double>())));
}

TEST(Simulate, SeatsTheEditionsTable) {
  const json report = simulated("--games 30 --set players=3 --rotate --bots greedy,random,random");
  EXPECT_EQ(report["bots"].size(), 3U);
  EXPECT_FALSE(report["figures"].contains("wins_seat_4"));
  EXPECT_NEAR(report["figures"]["wins_greedy"]["value"].get<double>() +
                  (2 * report["figures"]["wins_random"]["value"].get<double>()),
              1, 1e-5);
}

TEST(Simulate, CountsATeamsWinAsOneWin) {
  const json figures = simulated("--games 60 --set teams --set tie_to_first_seat")["figures"];
  EXPECT_EQ(figures["shared_wins"]["value"], 0);
  EXPECT_NEAR(figures["wins_team_1"]["value"].get<double>() + figures["wins_team_2"]["value"].get<double>(), 1, 1e-5);
}

TEST(Simulate, NamesTheCureForAWrongCall) {
  for (const auto& [flags, said] : std::vector<std::pair<std::string, std::string>>{
           {"--bots balansed", "The nearest is balanced"},
           {"--set players=2 --bots greedy,greedy,greedy,greedy", "table: 2"},
           {"--set teams --compare players=3", "four"},
           {"--set teams --sweep players=2..4", "four"},
           {"--sweep base_points", "base_points=1..9"},
           {"--sweep base_points=9..1", "lowest and highest"},
           {"--sweep base_point=1..9", "base_points"},
           {"--sweep players=2..5", "4"},
           {"--sweep base_points=1..2 --compare teams", "either"},
           {"--sweep base_points=1..2 --hide", "no games"},
           {"--format html", "--sweep"},
           {"--styles", "--compare"}}) {
    const Ran ran = simulate("--games 1 " + flags);
    EXPECT_EQ(ran.status, 2) << flags;
    EXPECT_THAT(ran.err, HasSubstr(said)) << flags;
  }
}

TEST(Compare, WarnsOfARuleThatTheBotsNeverMeet) {
  const std::string flags = "--games 100 --bots greedy --compare no_gifts,base_points=6";
  const json uses = simulated(flags)["in_play"];
  EXPECT_EQ(uses[0], json::parse(R"({"setting": "base_points", "deals": 100, "share": 1, "rare": false})"));
  EXPECT_EQ(uses[1], json::parse(R"({"setting": "no_gifts", "deals": 0, "share": 0, "rare": true})"));
  EXPECT_THAT(simulate(flags).out, AllOf(HasSubstr("no_gifts hardly"), Not(HasSubstr("base_points hardly"))));
  EXPECT_THAT(simulate(flags + " --format csv").err, HasSubstr("no_gifts hardly"));
}

TEST(Compare, HeadsItsTableInTheUsersLanguage) {
  const std::string flags = "--games 10 --bots random --compare no_gifts --format csv";
  EXPECT_THAT(simulate(flags).out, testing::StartsWith("figure,bots,games,value,low,high,compared,compared_low,"));
  EXPECT_THAT(simulate(flags + " --lang ar").out, testing::StartsWith("\xEF\xBB\xBFالمقياس,اللاعبون الآليون,"));
}

TEST(Compare, CountsTheDealsOnWhichTheRuleMattered) {
  const std::string flags = "--games 40 --bots random --set naqsh_arms=1 --set players=2";
  const std::string with_gifts = simulate(flags + " --to jsonl -o - | grep -c ACTION_GIFT").out;
  EXPECT_EQ(simulated(flags + " --compare no_gifts")["in_play"][0]["deals"], std::stoi(with_gifts));
}

TEST(Compare, SaysWhichConclusionsDependOnTheStyle) {
  const json report = simulated("--games 150 --compare no_gifts");
  EXPECT_EQ(report["bots"][0], "balanced");
  EXPECT_EQ(report["styles"][1]["bots"][0], "generous");
  EXPECT_TRUE(report["styles"][1]["figures"]["gift_share"]["real"]);
  EXPECT_TRUE(report["figures"]["gift_share"]["depends_on_style"]);
  EXPECT_FALSE(report["figures"]["wins_seat_1"]["depends_on_style"]);
  // A rule that changes no choice adds no noise either.
  EXPECT_EQ(report["figures"]["score_spread"]["difference"]["high"], 0);
}

TEST(Sweep, GivesAtEachValueWhatComparingGives) {
  const json points = simulated("--games 50 --bots greedy --sweep base_points=٤..7")["sweep"]["points"];
  ASSERT_EQ(points.size(), 4U);
  EXPECT_EQ(points[1]["figures"]["score_spread"]["difference"]["value"], 0);
  const json compared = simulated("--games 50 --bots greedy --compare base_points=7")["figures"]["score_spread"];
  EXPECT_EQ(points[3]["value"], 7);
  EXPECT_EQ(points[3]["figures"]["score_spread"]["value"], compared["compared"]["value"]);
  EXPECT_EQ(points[3]["figures"]["score_spread"]["difference"], compared["difference"]);
}

TEST(Sweep, GivesTheSameBytesForAnyNumberOfJobs) {
  const std::string flags = "--games 300 --bots random --sweep players=2..4 --format csv --jobs ";
  const std::string alone = simulate(flags + "1").out;
  EXPECT_THAT(alone, HasSubstr("players,2,wins_seat_3,random random random random,300,,,"));
  EXPECT_EQ(simulate(flags + "3").out, alone);
}

TEST(Sweep, IsATableInEachLanguage) {
  const std::string flags = "--games 40 --sweep hit_points=0..2 --lang ";
  expect_snapshot("sweep.txt", simulate(flags + "en").out + simulate(flags + "ar").out);
}

TEST(Sweep, WritesAPageThatStandsAloneAndATable) {
  const TemporaryFolder folder;
  const std::string flags = "--games 5 --sweep safw_arms=0..2 -o ";
  ASSERT_EQ(simulate(flags + folder.path("sweep.html")).status, 0);
  EXPECT_THAT(read_file(folder.path("sweep.html")),
              AllOf(HasSubstr("<title>Attacks that hit</title>"), HasSubstr(R"(class="band")"), Not(HasSubstr("http:")),
                    Not(HasSubstr("https:")), Not(HasSubstr(" nan"))));
  ASSERT_EQ(simulate(flags + folder.path("sweep.csv")).status, 0);
  EXPECT_THAT(read_file(folder.path("sweep.csv")), HasSubstr("setting,setting_value,figure,"));
  EXPECT_EQ(simulate(flags + folder.write("notes.html", "mine")).status, 2);
  EXPECT_EQ(read_file(folder.path("notes.html")), "mine");
}

}  // namespace
}  // namespace qalaa::test
