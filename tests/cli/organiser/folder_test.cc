#include "replay/tournament/changes/entries.h"
#include "replay/tournament/shown/standings_json.h"
#include "tests/cli/organiser/small_cup.h"

namespace qalaa::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

TEST_F(SmallCup, InitNeverTouchesATournament) {
  start({"--name", "كأس \"الربيع\"", "--points", "4,2,1,0.5", "--set", "must_defend", "--set", "base_points=7"});
  const std::string settings = read_file(cup + "/tournament.toml");
  EXPECT_EQ(run_qalaa({"init", cup, "--players", folder.path("names.csv")}).status, 2);
  EXPECT_EQ(read_file(cup + "/tournament.toml"), settings);
  EXPECT_EQ(settings_text((*live.current())->draw()->settings()), settings);
  EXPECT_EQ((*live.current())->draw()->settings().name, "كأس \"الربيع\"");
}

TEST_F(SmallCup, AMistakeInOneOfItsFilesGetsTheLineAndTheCure) {
  start();
  const auto error_with = [this](const std::string& file, const std::string& text) {
    const std::string before = read_file(cup + "/" + file);
    folder.write("cup/" + file, text);
    const Ran ran = run_qalaa({"standings", cup});
    folder.write("cup/" + file, before);
    return ran.status == 2 ? ran.err : "no error";
  };
  EXPECT_THAT(error_with("tournament.toml", "\nround = 5"), HasSubstr("line 2: A tournament has no setting \"round\""));
  EXPECT_THAT(error_with("tournament.toml", "name = Spring"), HasSubstr("line 1: This line cannot be read"));
  EXPECT_THAT(error_with("tournament.toml", "rounds = 0"), HasSubstr("line 1: Write a whole number from 1"));
  EXPECT_THAT(error_with("tournament.toml", "[rules]\n\nmust_defnd = true"), HasSubstr("line 3"));
  EXPECT_THAT(error_with("rounds/round-1.csv", "table\n1,Badr,Dina"), HasSubstr("line 2: \"Dina\" is not in"));
  EXPECT_THAT(error_with("rounds/round-1.csv", "1,Badr,Dana\nbye,badr"), HasSubstr("already, on line 1"));
  EXPECT_THAT(error_with("arbiter.decisions", "withdraw Bader 2: x"), HasSubstr("the nearest is \"Badr\""));
  EXPECT_THAT(error_with("arbiter.decisions", "alias Badr = Zaid: x"), HasSubstr("as two people"));
}

TEST_F(SmallCup, PairStoresWhatItPrintsAndFollowsArrivalsAndWithdrawals) {
  start({"--rounds", "2"});
  EXPECT_EQ(decide("withdraw Badr 2: went home").status, 0);
  EXPECT_EQ(decide("استبعاد Dana: أوراق معلَّمة").status, 0);
  const json first_try = qalaa_json({"pair", cup});
  EXPECT_EQ(first_try["byes"].size(), 3U);
  ASSERT_TRUE(add_player(live, "Lina"));
  const json round = qalaa_json({"pair", cup, "--redo"});
  EXPECT_EQ(round, qalaa_json({"pair", cup, "--round", "2"}));
  EXPECT_EQ(round["tables"][1]["id"], "r2-t2");
  EXPECT_GT(round["repeats"], 0);
  EXPECT_THAT(round.dump(), testing::AllOf(HasSubstr("Lina"), Not(HasSubstr("Badr")), Not(HasSubstr("Dana"))));
  EXPECT_EQ(standings()["players"].back()["name"], "Dana");
  EXPECT_EQ(row("Dana")["rank"], nullptr);
  log("a.txt", "game: R2 T1\nblue salam");
  EXPECT_THAT(run_qalaa({"pair", cup, "--redo"}).err, HasSubstr("r2-t1 has a log"));
}

TEST_F(SmallCup, SwissWaitsForTheLastRound) {
  start({"--system", "swiss"});
  log("a.txt", played_game("game: r1-t1"));
  EXPECT_THAT(run_qalaa({"pair", cup}).err, HasSubstr("such as r1-t2"));
  EXPECT_NE(qalaa_json({"pair", cup, "--anyway"})["byes"][0], "Zaid");
}

TEST_F(SmallCup, ThePageHasEveryNameAsText) {
  start();
  ASSERT_TRUE(add_player(live, "<b>Lina"));
  EXPECT_EQ(run_qalaa({"pair", cup, "-o", cup + "/players.csv", "--force"}).status, 2);
  EXPECT_EQ((*live.current())->rounds().size(), 1U);
  const std::string page = run_qalaa({"pair", cup, "-o", "-"}).out;
  EXPECT_THAT(page, testing::AllOf(HasSubstr("&lt;b&gt;Lina"), HasSubstr("r2-t2"), HasSubstr(R"(class="form")"),
                                   Not(HasSubstr("<b>Lina"))));
}

TEST_F(SmallCup, CommandsAtOnceLoseNothing) {
  start({"--rounds", "1"});
  run_script("for n in 1 2 3 4; do $qalaa decide " + cup + " \"penalty Badr 1: foul $n\" & $qalaa pair " + cup +
             " & done; wait");
  EXPECT_EQ(row("Badr")["penalty"], 4);
  EXPECT_EQ((*live.current())->rounds().size(), 5U);
}

TEST_F(SmallCup, DecideRecordsOnlyWhatIsSound) {
  start();
  folder.write("cup/arbiter.decisions", "# Mine.\r\n\r\npenalty Dana 1: late");
  for (const char* line : {"void r1-t9: x", "accept r1-t1", "strike r1-t1 1: x", "penalty Dana 1: late",
                           "void r1-t1: x\nvoid r1-t2: x", "forfeit r1-t1 Huda: x", ""})
    EXPECT_EQ(decide(line).status, 2) << line;
  EXPECT_EQ(run_qalaa({"decide", cup, "void r1-t1: x", "--dry-run"}).status, 0);
  EXPECT_THAT(decide("penalty Zaid 0.5: late").out, HasSubstr("1.5 → 1"));
  EXPECT_EQ(read_file(cup + "/arbiter.decisions"),
            "# Mine.\n\npenalty Dana 1: late\npenalty Zaid 0.5: late  # in round 1\n");
}

TEST_F(SmallCup, AFolderReadsOnlyWhatChangedAndAgreesWithTheCommand) {
  start();
  log("a.txt", played_game("game: r1-t1"));
  const Snapshot first = live.current().value();
  EXPECT_EQ(live.current(), first);
  log("b.txt", "game: r1-t2\nred salam");
  EXPECT_EQ((*live.current())->find("R1-T2")->status, Status::Illegal);
  EXPECT_EQ(live.logs_read(), 2U);
  const Texts texts(Language::English);
  EXPECT_EQ(json::parse(standings_json(**live.current(), texts, Audience::Public)["pending"].dump()),
            json::parse(R"([{"id": "r1-t2", "reason": "unfinished"}])"));

  ASSERT_EQ(decide("void logs/b.txt@1: a draft").status, 0);
  const json shared = json::parse(standings_json(**live.current(), texts, Audience::Public).dump());
  EXPECT_EQ(live.logs_read(), 2U);
  EXPECT_EQ(shared["players"], standings()["players"]);
  EXPECT_THAT(shared.dump(), testing::AllOf(HasSubstr("missing"), Not(HasSubstr(".txt"))));
}

TEST_F(SmallCup, ALogStaysVoidOrRefiledWhenTwoFilesExchangeTheirNames) {
  start();
  const std::string good = played_game("game: r1-t1");
  const std::string draft = "game: r1-t1\nblue salam\n";
  const std::string misfiled = played_game("game: r1-t1", "blue gift red");
  const auto store_as = [&](const std::array<std::string, 3>& names) {
    log(names[0], good);
    log(names[1], draft);
    log(names[2], misfiled);
  };
  store_as({"a.txt", "b.txt", "c.txt"});
  ASSERT_EQ(run_qalaa({"decide", cup, "void b.txt@1: a draft", "refile c.txt@1 r1-t2: wrong table"}).err, "");
  const json before = standings()["players"];
  ASSERT_THAT((*live.current())->pending(), testing::IsEmpty());
  store_as({"b.txt", "c.txt", "a.txt"});
  EXPECT_EQ(pending(), "");
  EXPECT_EQ(standings()["players"], before);
  EXPECT_THAT((*live.current())->pending(), testing::IsEmpty());
}

TEST_F(SmallCup, ADecisionOnAPlayerWhoWasTakenOffTheListStopsNothing) {
  start();
  const std::string list = read_file(cup + "/players.csv");
  folder.write("cup/players.csv", list + "Latecomer\n");
  ASSERT_EQ(decide("absent Latecomer 2: late train").status, 0);
  folder.write("cup/players.csv", list);
  const Ran ran = run_qalaa({"standings", cup});
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, HasSubstr("Decision 1 has no effect"));
  // A name that was never checked may be mistyped.
  folder.write("cup/arbiter.decisions", "absent Latecomer 2: late train\n");
  EXPECT_EQ(run_qalaa({"standings", cup}).status, 2);
}

TEST(FrozenTournament, StillOpensWhole) {
  const json standings = qalaa_json({"standings", "fixtures/frozen/v2/tournament"});
  EXPECT_EQ(standings["provisional"], false);
  EXPECT_EQ(standings["decisions"].size(), 5U);
  std::string table;
  for (const json& row : standings["players"])
    table += fmt::format("{} {} {}; ", row["name"].get<std::string>(), row["points"].dump(), row["score"].dump());
  EXPECT_EQ(table, "Amal Hassan 5 24; Faris 4 26; Badr 4 20; هدى 3.5 24; Dana 1.75 9; Sara 1.5 11; Omar 1.5 12; ");
}

TEST(FrozenTournament, ARotationGoesOnAsVersionOnePlannedIt) {
  const TemporaryFolder folder;
  const std::string cup = folder.path("cup");
  std::filesystem::copy(fixture("frozen/rotation-1"), cup, std::filesystem::copy_options::recursive);
  ASSERT_EQ(run_qalaa({"pair", cup}).status, 0);
  EXPECT_THAT(read_file(cup + "/rounds/round-3.csv"), HasSubstr("1,Khalid,Noor,Salma,Zaid"));
}

TEST_F(SmallCup, AnArbitersOwnCommentIsNoDigest) {
  start();
  log("r1-t1.txt", "game: r1-t1\nblue salam\n");
  folder.write("cup/arbiter.decisions", "forfeit r1-t1 Badr: left  # on record since May\n");
  EXPECT_THAT(pending(), Not(HasSubstr("stale-decision")));
  ASSERT_EQ(decide("penalty Dana 1: see form # 3  # in round two, by the door").status, 0);
  EXPECT_THAT(store.read(decisions_file).value(), HasSubstr("form #3  # in round two, by the door  # in round 1\n"));
}

TEST(FrozenTournament, WithDigestsRepairsAndAFinalStillOpensWhole) {
  const json standings = qalaa_json({"standings", "fixtures/frozen/v3/tournament"});
  EXPECT_EQ(standings["final"], true);
  EXPECT_EQ(standings["decisions"].size(), 12U);
  std::string table;
  for (const json& row : standings["players"])
    table += fmt::format("{} {}; ", row["name"].get<std::string>(), row["points"].dump());
  EXPECT_EQ(table, "Sara 7.5; Omar 7; Dana 4; Zaid 4; هدى 3; Faris 2.5; Noor 2.5; Badr 1; Amal 0.5; ");
}

}  // namespace
}  // namespace qalaa::test
