#include <filesystem>

#include "tests/cli/organiser/small_cup.h"

namespace qalaa::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

std::string ranks_in(const json& standings, std::size_t rows) {
  std::string list;
  for (std::size_t row = 0; row < rows; ++row)
    list += fmt::format("{} {}; ", standings["players"][row]["rank"].dump(),
                        standings["players"][row]["name"].get<std::string>());
  return list;
}

class Finals : public SmallCup {
 protected:
  void results(const std::string& id, const std::array<int, 4>& scores) const {
    ASSERT_EQ(decide(fmt::format("result {} blue {}, yellow {}, red {}, green {}: paper", id, scores[0], scores[1],
                                 scores[2], scores[3]))
                  .status,
              0);
  }
  void first_round(std::vector<std::string> flags) {
    start(std::move(flags));
    results("r1-t1", {15, 12, 10, 8});
    results("r1-t2", {14, 11, 9, 7});
  }
};

TEST_F(Finals, AByeCountsAsItsPlayersMeanScoreAndTheOrderOfTieBreaksIsASetting) {
  first_round({"--rounds", "2"});
  folder.write("cup/rounds/round-2.csv", "1,Zaid,Dana,Faris,Omar Saleh\nbye,Huda\n");
  results("r2-t1", {15, 9, 8, 7});
  ASSERT_EQ(decide("bonus Amal Hassan 1.5: kept score").status, 0);
  EXPECT_EQ(ranks_in(standings(), 3), "1 Zaid; 2 Huda; 3 Amal Hassan; ");
  EXPECT_EQ(standings()["final"], true);
  const json earlier = qalaa_json({"standings", cup, "--after-round", "1"});
  EXPECT_EQ(ranks_in(earlier, 2), "1 Amal Hassan; 2 Huda; ");
  EXPECT_EQ((json{earlier["final"], earlier["players"][0]["points"]}), (json{false, 3}));
  folder.write("cup/tournament.toml", "tie_breaks = [\"wins\"]");
  EXPECT_EQ(ranks_in(standings(), 3), "1 Amal Hassan; 1 Huda; 1 Zaid; ");
  folder.write("cup/tournament.toml", "tie_breaks = [\"opponents\"]");
  EXPECT_EQ(ranks_in(standings(), 3), "1 Amal Hassan; 2 Zaid; 3 Huda; ");
}

TEST_F(Finals, TheOpponentsMeanIsShownAndLeavesOutAPartner) {
  first_round({});
  EXPECT_FALSE(row("Badr").contains("opponents"));
  folder.write("cup/tournament.toml", "tie_breaks = [\"opponents\"]");
  EXPECT_EQ(row("Amal Hassan")["opponents"], 1);
  EXPECT_FALSE(row("Zaid").contains("opponents"));
  EXPECT_THAT(run_qalaa({"standings", cup}).out, AllOf(HasSubstr("Opponents' mean"), HasSubstr("1.33")));
  folder.write("cup/tournament.toml", "tie_breaks = [\"opponents\"]\n[rules]\nteams = true");
  EXPECT_EQ((json{row("Amal Hassan")["opponents"], row("Badr")["opponents"]}), (json{0.5, 2.5}));
}

TEST_F(Finals, OneGameCountsNoBye) {
  first_round({});
  const json one = qalaa_json({"standings", cup, "--game", "r1-t2"});
  EXPECT_EQ(one["counted"], 1);
  EXPECT_EQ(ranks_in(one, 3), "1 Huda; 2 Omar Ali; 3 Omar Saleh; ");
}

TEST_F(Finals, CutsNestAndThoseWhoMadeThemRankAboveTheRest) {
  first_round({"--rounds", "1"});
  EXPECT_EQ(run_qalaa({"pair", cup, "--cut", "6"}).status, 2);
  const json semi = qalaa_json({"pair", cup, "--cut", "8"});
  const std::string first = semi["tables"][0]["seats"].dump();
  for (const char* seed : {"Amal Hassan", "Omar Ali", "Zaid", "Faris"}) EXPECT_THAT(first, HasSubstr(seed));
  EXPECT_THAT(run_qalaa({"pair", cup, "--cut", "4"}).err, HasSubstr("missing or pending"));
  const auto play = [this](const std::string& id, const std::string& scores) {
    ASSERT_EQ(decide("result " + id + " " + scores + ": paper").err, "");
  };
  play("r2-t1", "Faris 14, Zaid 13, Omar Ali 9, Amal Hassan 8");
  play("r2-t2", "Omar Saleh 14, Dana 13, Badr 9, Huda 8");
  EXPECT_EQ(ranks_in(standings(), 4), "1 Omar Saleh; 2 Faris; 3 Zaid; 4 Dana; ");
  ASSERT_EQ(run_qalaa({"pair", cup, "--cut", "4"}).status, 0);
  EXPECT_EQ(standings()["final"], false);
  play("r3-t1", "Dana 14, Faris 13, Zaid 13, Omar Saleh 8");
  EXPECT_EQ(ranks_in(standings(), 9),
            "1 Dana; 2 Faris; 3 Zaid; 4 Omar Saleh; 5 Badr; 6 Omar Ali; 7 Amal Hassan; 8 Huda; 9 عبد الله; ");
  EXPECT_THAT(run_qalaa({"standings", cup}).out, HasSubstr("Final standings"));
}

TEST_F(Finals, APenaltyInAFinalThatIsSeatedAgainBelongsToTheRoundBefore) {
  first_round({"--rounds", "1"});
  for (const std::string again : {"--redo", "--unseat"}) {
    run_qalaa({"pair", cup, "--cut", "4"});
    const std::string name = standings()["players"][0]["name"];
    EXPECT_THAT(decide("penalty " + name + " 3: a foul in round 1").err, HasSubstr("after the cut"));
    ASSERT_EQ(run_qalaa({"pair", cup, again}).status, 0);
    EXPECT_THAT(read_file(cup + "/arbiter.decisions"), testing::EndsWith("# in round 1\n"));
    EXPECT_TRUE(row(name)["cut"].is_null());
  }
}

TEST_F(Finals, APenaltyTypedByHandCountsOnItsOwnSideOfTheCut) {
  first_round({"--rounds", "1"});
  const auto type = [this](const std::string& line) {
    folder.write("cup/arbiter.decisions", read_file(cup + "/arbiter.decisions") + line);
  };
  type("penalty Huda 0.25: late  # seen by all\n");
  ASSERT_EQ(run_qalaa({"pair", cup, "--cut", "4"}).status, 0);
  ASSERT_EQ(decide("result r2-t1 Amal Hassan 14, Huda 14, Badr 9, Omar Ali 8: paper").err, "");
  type("penalty Amal Hassan 0.1: slow\n");
  EXPECT_EQ(ranks_in(standings(), 2), "1 Huda; 2 Amal Hassan; ");
  const json before = qalaa_json({"standings", cup, "--after-round", "1"})["players"];
  EXPECT_EQ((json{before[0]["points"], before[1]["points"]}), (json{3, 2.75}));
  EXPECT_THAT(read_file(cup + "/arbiter.decisions"), HasSubstr("late  # seen by all"));
}

TEST_F(Finals, WhoeverPlaysTheFinalRanksAboveAFinalistWhoDidNot) {
  first_round({"--rounds", "1"});
  ASSERT_EQ(run_qalaa({"pair", cup, "--cut", "4"}).status, 0);
  ASSERT_EQ(decide("result r2-t1 Amal Hassan 14, Badr 13, Omar Ali 9, Dana 8: Dana stood in").status, 0);
  EXPECT_EQ(ranks_in(standings(), 5), "1 Amal Hassan; 2 Badr; 3 Omar Ali; 4 Dana; 5 Huda; ");
}

TEST_F(Finals, AResultThatIsCorrectedAfterTheCutIsPointedOut) {
  first_round({"--rounds", "1"});
  run_qalaa({"pair", cup, "--cut", "4"});
  ASSERT_EQ(decide("swap Huda Dana 2: stands in").status, 0);
  EXPECT_THAT(standings()["warnings"].dump(), testing::Not(HasSubstr("cut-outdated")));
  results("r1-t1", {12, 8, 10, 15});
  EXPECT_THAT(standings()["warnings"].dump(), HasSubstr("Faris did not make the cut"));
}

TEST_F(Finals, ALogBesideTheFolderOfLogsIsPointedOut) {
  start();
  folder.write("cup/r1-t1.txt", played_game("game: r1-t1"));
  EXPECT_THAT(standings()["warnings"].dump(), HasSubstr("Move it there"));
}

TEST_F(Finals, ASlipInADecisionIsRefusedOrPointedOut) {
  start();
  log("a.txt", played_game("game: r1-t1"));
  EXPECT_THAT(decide("result r1-t2 Dana 15, Huda 13, Omar Ali 10, Omar Saleh 7: paper").err,
              HasSubstr("Dana is seated at r1-t1"));
  EXPECT_THAT(decide("strike r1-t1 99: slip").err, HasSubstr("no move 99"));
  EXPECT_THAT(decide("insert r1-t1 99 \"blue salam\": slip").err, HasSubstr("no move 99"));
  EXPECT_THAT(decide("score r1-t1 blue 130: slip").err, HasSubstr("No game can give a score of 130"));
  results("r1-t2", {14, 11, 9, 7});
  EXPECT_THAT(decide("swap Huda Zaid 1: slip").err, HasSubstr("r1-t2 has been played, and now counts for Zaid"));
  std::filesystem::remove(cup + "/rounds/round-1.csv");
  EXPECT_THAT(run_qalaa({"pair", cup}).err, HasSubstr("now applies to the players seated there"));
}

TEST_F(Finals, ADecisionIsTakenAsAnArabicKeyboardTypesIt) {
  start();
  EXPECT_EQ(decide("تبادل Omar Ali، Zaid ١: بدل").status, 0);
  EXPECT_EQ(decide("تسمية Badr = «بدر الدين»: خطأ").status, 0);
  EXPECT_EQ(decide("مكافأة «بدر الدين» ٠،٥: النموذج # ٣").status, 0);
  EXPECT_EQ(row("بدر الدين")["points"], 0.5);
  EXPECT_THAT(run_qalaa({"decide", cup, "--list"}).out, HasSubstr("النموذج #٣"));
}

TEST_F(Finals, AMistypedRoundIsPointedOut) {
  first_round({});
  EXPECT_THAT(decide("absent Badr 1: train").err, HasSubstr("has been played, and still counts"));
  EXPECT_THAT(decide("withdraw Dana 22: home").err, HasSubstr("No round 22 is planned"));
}

TEST_F(Finals, AWithdrawalWithItsReturnChangesTheRoundsBetween) {
  start();
  EXPECT_EQ(run_qalaa({"decide", cup, "withdraw Badr 3: work", "return Badr 4: back"}).err, "");
}

TEST_F(Finals, ARoundsColumnsMayNotChangePlaces) {
  start();
  folder.write("cup/rounds/round-1.csv", "sep=,\nالطاولة,الأزرق,الأصفر\n1,Badr,Dana\nراحة,Zaid\n");
  EXPECT_EQ(row("Zaid")["byes"], 1);
  folder.write("cup/rounds/round-1.csv", "table,yellow,blue\n1,Badr,Dana\n");
  EXPECT_THAT(run_qalaa({"standings", cup}).err, HasSubstr("in the order of play"));
}

TEST_F(Finals, OneGameUnderTwoIdsAndOneTournamentGivenTwiceArePointedOut) {
  start();
  log("a.txt", played_game("game: r1-t1"));
  log("b.txt", played_game("game: r1-t2"));
  EXPECT_EQ(standings()["warnings"][0]["code"], "same-play");
  std::filesystem::copy(cup, folder.path("copy"), std::filesystem::copy_options::recursive);
  EXPECT_EQ(qalaa_json({"standings", cup, folder.path("copy")})["warnings"][0]["code"], "same-event");
}

TEST_F(Finals, ASeasonTellsNamesakesApartByTheirClubs) {
  const auto event = [this](const std::string& name, const std::string& rows) {
    run_qalaa(
        {"init", folder.path(name), "--players", folder.write(name + ".csv", "name,club\nBadr\nDana\nHuda\n" + rows)});
    return folder.path(name);
  };
  const std::string first = event("a", "Ali,Oryx\n");
  EXPECT_EQ(qalaa_json({"standings", first, event("b", "Ali,Oryx\nAli,Pearl\n")})["players"].size(), 5U);
  EXPECT_EQ(qalaa_json({"standings", first, event("c", "Ali,Pearl\n")})["warnings"][0]["code"], "clubs-in-season");
  const json both = qalaa_json({"standings", event("d", "Ali\nAli,Oryx\n"), first})["players"];
  for (const json& player : both) {
    if (player["name"] == "Ali (Oryx)") ADD_FAILURE() << "The club did not join them: " << both;
  }
  EXPECT_EQ(both.size(), 5U);
}

TEST_F(Finals, ASeasonDoesNotJoinTwoPlayersByANicknameAlone) {
  const auto event = [this](const std::string& name, const std::string& row) {
    run_qalaa({"init", folder.path(name), "--players", folder.write(name + ".csv", "name,aliases\n" + row)});
    return folder.path(name);
  };
  const json season = qalaa_json({"standings", event("a", "Badr Saleh,Abu Ali"), event("b", "Faris Omar,Abu Ali")});
  EXPECT_EQ(season["players"].size(), 2U);
  EXPECT_EQ(season["warnings"][0]["items"], (json{"Badr Saleh", "Faris Omar"}));
}

TEST_F(Finals, ASeasonFollowsARenameAndPointsOutSpellingsThatItJoins) {
  const auto event = [this](const std::string& name, const std::string& rows) {
    run_qalaa({"init", folder.path(name), "--players", folder.write(name + ".txt", rows)});
    return folder.path(name);
  };
  const std::string spring = event("spring", "Hassan\nيسرى");
  ASSERT_EQ(run_qalaa({"decide", spring, "rename Hassan = Hussein: misheard"}).err, "");
  const json season = qalaa_json({"standings", spring, event("autumn", "Hassan\nHussein\nيسري")});
  for (const json& player : season["players"])
    EXPECT_EQ(player["events"].size(), player["name"] == "Hassan" ? 1U : 2U) << player;
  EXPECT_EQ(season["warnings"].at(0)["items"], (json{"يسرى", "يسري"}));
}

TEST_F(Finals, ATieAcrossTheCutIsSettledByTheSeedAndSaysSo) {
  start();
  for (const char* id : {"r1-t1", "r1-t2"}) results(id, {11, 11, 11, 11});
  EXPECT_THAT(run_qalaa({"pair", cup, "--cut", "4"}).err, HasSubstr("tie across the line"));
}

TEST_F(Finals, ASeasonAddsUpEachTournamentByItsOwnPointsAndMatchesNames) {
  first_round({"--name", "Spring"});
  const std::string autumn = folder.path("autumn");
  ASSERT_EQ(run_qalaa({"init", autumn, "--players", folder.write("four.txt", "أمل\nBadr\nDina\nLina Haddad\n"),
                       "--points", "10,5,1,0"})
                .status,
            0);
  ASSERT_EQ(run_qalaa({"pair", autumn}).status, 0);
  ASSERT_EQ(run_qalaa({"decide", autumn, "result r1-t1 Badr 15, أمل 13, Dina 9, Lina 8: paper"}).err, "");
  const json season = qalaa_json({"standings", cup, autumn});
  EXPECT_EQ(ranks_in(season, 2), "1 Badr; 2 أمل; ");
  EXPECT_EQ((json{season["players"][0]["points"], season["players"][1]["events"].size(), season["counted"]}),
            (json{12, 2, 3}));
  EXPECT_EQ(season["warnings"][0]["items"], (json{"Dana", "Dina"}));
  EXPECT_EQ(qalaa_json({"standings", cup, autumn, "--best", "1"})["players"][0]["points"], 10);
  EXPECT_EQ(run_qalaa({"audit", cup, autumn}).status, 0);
  EXPECT_THAT(run_qalaa({"report", cup, autumn, "-o", "-"}).out, HasSubstr("Lina Haddad"));
}

TEST_F(SmallCup, TheOrderOfTheListChangesNoSeatAndNobodyMeetsAgain) {
  std::vector<std::string> rows(28);
  for (int player = 0; std::string & row : rows) row = fmt::format("Player {}\n", player++);
  const auto list = [&rows] { return fmt::format("name\n{}", fmt::join(rows, "")); };
  ASSERT_EQ(run_qalaa({"init", cup, "--players", folder.write("list.csv", list()), "--rounds", "8"}).status, 0);
  const json first = qalaa_json({"pair", cup});
  std::ranges::reverse(rows);
  folder.write("cup/players.csv", list());
  EXPECT_EQ(qalaa_json({"pair", cup, "--redo"}), first);
  for (int round = 2; round <= 8; ++round) {
    std::ranges::rotate(rows, rows.begin() + round);
    folder.write("cup/players.csv", list());
    EXPECT_EQ(qalaa_json({"pair", cup})["repeats"], 0) << round;
  }
}

TEST_F(SmallCup, SeveralDecisionsAreTakenTogetherListedAndRevoked) {
  start();
  EXPECT_EQ(run_qalaa({"decide", cup, "bonus Dana 1: a", "void r9-t9: b"}).status, 2);
  EXPECT_EQ(run_qalaa({"decide", cup, "bonus Dana 1: a", "مكافأة Badr ٢: b"}).status, 0);
  EXPECT_EQ(run_qalaa({"decide", cup, "--revoke", "1"}).status, 0);
  const json standing = qalaa_json({"decide", cup, "--list"})["decisions"];
  EXPECT_EQ((json{standing.size(), standing[0]["number"], row("Dana")["points"], row("Badr")["points"]}),
            (json{1, 2, 0, 2}));
}

TEST_F(SmallCup, AStaleDecisionFailsNoCommandAndHidesNoFoul) {
  start();
  log("a.txt", played_game("game: r1-t1", "blue develop with red naqsh"));
  ASSERT_EQ(decide("accept r1-t1: harmless").status, 0);
  EXPECT_EQ(run_qalaa({"verify", cup}).status, 0);
  log("a.txt", played_game("game: r1-t1", "blue attack blue\nblue hit base"));
  const Ran verified = run_qalaa({"verify", cup});
  EXPECT_EQ(verified.status, 1);
  EXPECT_THAT(verified.err, HasSubstr("no longer fits"));
  EXPECT_EQ(pending(), "r1-t1 stale-decision; r1-t2 missing; ");
  EXPECT_THAT(standings()["pending"][0]["message"], HasSubstr("--revoke 1"));
}

}  // namespace
}  // namespace qalaa::test
