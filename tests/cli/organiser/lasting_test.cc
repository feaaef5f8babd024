// What was decided or counted stays so, and no more than that, whatever comes after it.
#include <filesystem>

#include "replay/tournament/shown/sentences.h"
#include "replay/tournament/shown/standings_json.h"
#include "tests/cli/organiser/small_cup.h"

namespace qalaa::test {
namespace {

using testing::HasSubstr;

class Lasting : public SmallCup {
 protected:
  void SetUp() override { start(); }
  void remove(const std::string& name) const { std::filesystem::remove(cup + "/logs/" + name); }
  void record(const std::string& name, const std::string& lines) const {
    std::filesystem::create_directories(cup + "/logs");
    ASSERT_EQ(run_qalaa({"record", cup + "/logs/" + name}, lines).status, 0);
  }
  void settle_first_round() const {
    for (const std::string id : {"r1-t1", "r1-t2"})
      ASSERT_EQ(decide("result " + id + " blue 15, yellow 13, red 11, green 9: paper").err, "");
  }
};

TEST_F(Lasting, AFileThatIsVoidedAndRemovedTakesNoOtherWithIt) {
  log("poster.pdf", "%PDF-1.4 a poster");
  ASSERT_EQ(decide("void poster.pdf@1: a poster").status, 0);
  remove("poster.pdf");
  log("sheet.pdf", "%PDF-1.4 a sheet");
  EXPECT_THAT(pending(), HasSubstr("unreadable"));

  log("good.txt", played_game("game: r1-t1\ncastle blue: base, safw, safw, naqsh, naqsh"));
  log("bad.txt", played_game("game: r1-t1\ncastle blue: safw, base, safw, naqsh, naqsh"));
  ASSERT_EQ(decide("void bad.txt@1: wrong layout").status, 0);
  std::filesystem::rename(cup + "/logs/bad.txt", cup + "/logs/old.txt");
  EXPECT_EQ(row("Amal Hassan")["score"], 13);
  remove("old.txt");
  EXPECT_EQ(row("Amal Hassan")["score"], 13);
}

TEST_F(Lasting, AVoidKeepsToItsLogThoughThatGainsALayoutOrHasATwin) {
  const std::string game = played_game("game: r1-t1");
  log("good.txt", game);
  log("copy.txt", game);
  log("practice.txt", "game: r1-t1\nblue salam");
  ASSERT_EQ(run_qalaa({"decide", cup, "void copy.txt@1: twice", "void practice.txt@1: practice"}).status, 0);
  remove("copy.txt");
  log("practice.txt", "game: r1-t1\ncastle blue: base, safw, safw, naqsh, naqsh\nblue salam");
  EXPECT_EQ(row("Amal Hassan")["score"], 13);
}

TEST_F(Lasting, ToStandInForOneLaterRoundIsNotToMakeTheCut) {
  settle_first_round();
  ASSERT_EQ(run_qalaa({"pair", cup, "--cut", "8"}).status, 0);
  const nlohmann::json players = standings()["players"];
  ASSERT_EQ(run_qalaa({"pair", cup}).status, 0);
  ASSERT_EQ(decide(fmt::format("swap \"{}\" \"{}\" 3: stands in", players[0]["name"].get<std::string>(),
                               players[8]["name"].get<std::string>()))
                .err,
            "");
  for (const std::string id : {"r3-t1", "r3-t2"})
    ASSERT_EQ(decide("result " + id + " blue 15, yellow 13, red 11, green 9: paper").status, 0);
  EXPECT_THAT(qalaa_json({"pair", cup})["byes"], testing::IsEmpty());
}

TEST_F(Lasting, AResultGoesToItsTableThoughAnotherTablesLogHasItsId) {
  log("own.txt", seat_lines("r1-t1", {"Amal Hassan", "Badr", "Dana", "Faris"}) + "\nblue salam");
  log("other.txt", played_game(seat_lines("r1-t1", {"Huda", "Omar Ali", "Omar Saleh", "عبد الله"})));
  ASSERT_EQ(decide("result r1-t1 blue 15, yellow 13, red 11, green 9: paper").status, 0);
  EXPECT_EQ(row("Amal Hassan")["score"], 15);
}

TEST_F(Lasting, AResultDoesNotBringBackAStaleForfeit) {
  ASSERT_EQ(decide("forfeit r1-t1 blue: not here").status, 0);
  log("one.txt", "game: r1-t1\nblue develop");
  ASSERT_THAT(pending(), HasSubstr("r1-t1 stale-decision"));
  ASSERT_EQ(decide("result r1-t1 blue 15, yellow 13, red 11, green 9: paper").status, 0);
  EXPECT_EQ(row("Amal Hassan")["points"], 3);
}

TEST_F(Lasting, AScoreForAColourDoesNotPassToAnotherPlayer) {
  ASSERT_EQ(decide("result r1-t1 Amal Hassan 15, Badr 13, Dana 11, Faris 9: paper").status, 0);
  ASSERT_EQ(decide("score r1-t1 blue 6: recount").status, 0);
  ASSERT_EQ(row("Amal Hassan")["score"], 6);
  log("one.txt", played_game(seat_lines("r1-t1", {"Badr", "Amal Hassan", "Dana", "Faris"})));
  EXPECT_THAT(pending(), HasSubstr("r1-t1 stale-decision"));
}

TEST_F(Lasting, ALogThatADecisionReconcilesStillHasItsSay) {
  log("a.txt", played_game("game: r1-t1", "blue attack red\nblue attack red\nblue hit") +
                   "result: blue 11, yellow 11, red 10, green 11");
  log("b.txt", played_game("game: r1-t1", "blue attack red\nblue hit naqsh"));
  ASSERT_EQ(decide("strike r1-t1 2: written twice").status, 0);
  EXPECT_THAT(pending(), HasSubstr("r1-t1 illegal"));
}

TEST_F(Lasting, ACutWaitsForItsGamesThoughItTakesARoundsPlace) {
  EXPECT_EQ(run_qalaa({"pair", cup, "--redo", "--cut", "4"}).status, 2);
  ASSERT_EQ(run_qalaa({"pair", cup}).status, 0);
  EXPECT_EQ(run_qalaa({"pair", cup, "--redo", "--cut", "4"}).status, 2);
  settle_first_round();
  EXPECT_EQ(run_qalaa({"pair", cup, "--redo", "--cut", "4"}).status, 0);
}

TEST_F(Lasting, AStandInWhoWinsASemiFinalPlaysTheFinal) {
  settle_first_round();
  const nlohmann::json tables = qalaa_json({"pair", cup, "--cut", "8"})["tables"];
  const std::string left_out = standings()["players"].back()["name"];
  const auto name = [&tables](std::size_t seat) { return tables[0]["seats"][seat]["name"].get<std::string>(); };
  ASSERT_EQ(decide(fmt::format("result r2-t1 {} 15, {} 13, {} 11, {} 9: stood in", left_out, name(1), name(2), name(3)))
                .status,
            0);
  ASSERT_EQ(decide("result r2-t2 blue 15, yellow 13, red 11, green 9: paper").status, 0);
  EXPECT_THAT(qalaa_json({"pair", cup, "--cut", "4"})["tables"].dump(), HasSubstr(left_out));
}

TEST_F(Lasting, SeatingAgainRemovesNoJournalThatHoldsAnotherGame) {
  ASSERT_EQ(run_qalaa({"pair", cup}).status, 0);
  record("r2-t1.journal", played_game("game: r1-t1") + "game: r2-t1\n");
  EXPECT_EQ(run_qalaa({"pair", cup, "--redo"}).status, 2);
  EXPECT_EQ(row("Amal Hassan")["score"], 13);
}

TEST_F(Lasting, ALogThatGivesItsRoundStaysCountedWhenItsPlayersMeetAgain) {
  log("one.txt", played_game("round: 1\nblue: Amal Hassan\nyellow: Badr\nred: Dana\ngreen: Faris"));
  folder.write("cup/rounds/round-2.csv", "1,Badr,Amal Hassan,Dana,Faris\n");
  EXPECT_EQ(pending(), "r1-t2 missing; r2-t1 missing; ");
}

TEST_F(Lasting, ThePublicSeeNoMoveOfAGameInPlayAndNoDecisionThatIsOverruled) {
  record("r1-t1.journal",
         seat_lines("r1-t1", {"Amel", "Badr", "Dana", "Faris"}) + "\nblue attack yellow with red safw\n");
  log("two.txt", played_game("game: r1-t2"));
  ASSERT_EQ(decide("score r1-t2 blue 6: recount").status, 0);
  const auto page = [this] { return run_qalaa({"report", cup, "--public", "-o", "-"}).out; };
  EXPECT_THAT(page(), HasSubstr("the score of"));
  EXPECT_THAT(page(), testing::Not(HasSubstr("wrong-colour")));
  ASSERT_EQ(decide("result r1-t2 blue 15, yellow 13, red 11, green 9: paper").status, 0);
  EXPECT_THAT(page(), testing::Not(HasSubstr("the score of")));
}

TEST_F(Lasting, AGameIsNotClosedWhileItsLastTruceWaits) {
  std::string moves = played_game("game: r1-t1", "blue salam");
  moves = moves.substr(0, moves.rfind("red salam")) + "red attack blue\ngreen truce\n";
  ASSERT_EQ(run_qalaa({"pair", cup}).status, 0);
  for (const std::string answer : {"", "red accept\n"}) {
    log("one.txt", moves + answer);
    const Snapshot now = *live.current();
    ASSERT_EQ(now->find("r1-t1")->status, Status::Counted);
    EXPECT_EQ(now->is_closed(*now->find("r1-t1")), !answer.empty());
  }
}

TEST_F(Lasting, AGameWithTwoLogsThatAgreeCanBeExplained) {
  log("paper.txt", played_game("game: r1-t1", "blue attack red\nblue hit"));
  log("phone.txt", played_game("game: r1-t1", "blue attack red\nblue hit base"));
  EXPECT_EQ(qalaa_json({"explain", cup, "--game", "r1-t1", "--without", "3"})["before"]["scores"]["red"], 6);
}

TEST_F(Lasting, AGameWithTwoLogsThatAgreeCanBeSeenAsOnePlayerSawIt) {
  log("paper.txt", played_game("game: r1-t1\nhand red: green kasr, ?, ?, ?, ?, ?", "7. blue attack red\nblue hit"));
  log("phone.txt", played_game("game: r1-t1", "blue attack red\nblue hit base"));
  for (const std::string command : {"explain", "replay"}) {
    const Ran seen = run_qalaa({command, cup, "--game", "r1-t1", "--as", "Badr", "--move", "2"});
    EXPECT_EQ(seen.status, 0);
    EXPECT_EQ(seen.err, "");
  }
  log("phone.txt", played_game("game: r1-t1", "blue attack green\nblue hit"));
  EXPECT_EQ(run_qalaa({"explain", cup, "--game", "r1-t1", "--as", "Badr"}).status, 2);
}

TEST_F(Lasting, ARuleChangeIsTriedOnEachGameThatStandsOnce) {
  log("phone.txt", "game: r1-t1\nblue develop");
  log("sheet.txt", played_game("game: r1-t1"));
  log("draft.txt", "game: r1-t1\nblue gift red");
  log("two.txt", played_game("game: r1-t2"));
  ASSERT_EQ(run_qalaa({"decide", cup, "void draft.txt@1: a draft", "void r1-t2: misdeal"}).status, 0);
  const nlohmann::json report = qalaa_json({"diff", cup, "--set", "base_points=3"});
  EXPECT_EQ(report["summary"]["games"], 1);
  EXPECT_EQ(report["summary"]["left_out"], 3);
  EXPECT_EQ(report["changed"][0]["file"], cup + "/logs/sheet.txt");
}

TEST_F(Lasting, ASeasonBreaksTiesAsItsOneTournamentDoes) {
  settle_first_round();
  folder.write("cup/rounds/round-2.csv", "1,Zaid,Badr,Dana,Faris\nbye,Amal Hassan\n");
  ASSERT_EQ(decide("result r2-t1 blue 15, yellow 9, red 8, green 7: paper").status, 0);
  ASSERT_EQ(decide("bonus Badr 0.5: kept score").status, 0);
  const std::string other = folder.path("other");
  ASSERT_EQ(run_qalaa({"init", other, "--players", folder.write("few.txt", "Badr (North)\nB\nC\nD")}).status, 0);
  const nlohmann::json season = qalaa_json({"standings", cup, other});
  EXPECT_EQ(standings()["players"][2]["name"], "Badr");
  EXPECT_EQ(season["players"][2]["name"], "Badr");
  EXPECT_THAT(season["warnings"].dump(), HasSubstr("Badr (North)"));
}

TEST_F(Lasting, AVoidOfALogOutlastsWhateverChangesItsSeats) {
  log("good.txt", played_game("game: r1-t1"));
  log("misspelt.txt", seat_lines("r1-t1", {"Amel", "Badr", "Dana", "Faris"}) + "\nblue salam");
  log("no-id.txt", "blue: Amel\nyellow: Badr\nred: Dana\ngreen: Faris\nblue attack red");
  log("no-seats.txt", "game: r1-t1\nblue gift red");
  for (const std::string name : {"misspelt", "no-id", "no-seats"})
    ASSERT_EQ(decide("void " + name + ".txt@1: a draft").status, 0);
  for (const std::string change : {"alias Amel = Amal Hassan: one player", "swap Badr Zaid 1: stands in", "--revoke=4",
                                   "rename Dana = Dina: so"}) {
    ASSERT_EQ(decide(change).status, 0);
    EXPECT_EQ(pending(), "r1-t2 missing; ") << change;
  }
}

TEST_F(Lasting, ADecisionOnAMoveCoversTheAnswersToTrucesBeforeIt) {
  const auto answered = [this](const std::string& answer, const std::string& rest) {
    log("one.txt", "game: r1-t1\nblue attack red\nred truce\n" + answer + rest);
    return pending();
  };
  answered("blue refuse\n", "");
  ASSERT_EQ(decide("insert r1-t1 4 \"blue hit\": left out").status, 0);
  EXPECT_THAT(answered("blue accept\n", ""), HasSubstr("r1-t1 stale-decision"));
  ASSERT_EQ(decide("--revoke=1").status, 0);

  answered("blue accept\n", "blue hit\n");
  ASSERT_EQ(decide("strike r1-t1 4: the truce was accepted").status, 0);
  EXPECT_THAT(answered("blue accept\n", "blue hit\nyellow salam\n"), HasSubstr("r1-t1 unfinished"));
  EXPECT_THAT(answered("blue refuse\n", "blue hit\n"), HasSubstr("r1-t1 stale-decision"));
  EXPECT_THAT(answered("", "blue hit\n"), HasSubstr("r1-t1 stale-decision"));

  ASSERT_EQ(decide("strike r1-t1 3: not played").status, 0);
  EXPECT_THAT(answered("blue refuse\n", "blue hit\n"), testing::Not(HasSubstr("stale-decision")));
}

TEST_F(Lasting, ALogThatGivesOnlyItsPlayersStaysCountedWhenTheyAreSeatedTogetherAgain) {
  std::filesystem::remove_all(cup);
  ASSERT_EQ(run_qalaa({"init", cup, "--players", folder.write("four.txt", "Amal\nBadr\nDana\nFaris")}).status, 0);
  ASSERT_EQ(run_qalaa({"pair", cup}).status, 0);
  log("one.txt", played_game("blue: Amal\nyellow: Badr\nred: Dana\ngreen: Faris"));
  ASSERT_EQ(pending(), "");
  ASSERT_EQ(run_qalaa({"pair", cup}).status, 0);
  ASSERT_EQ(run_qalaa({"pair", cup, "--redo"}).status, 0);
  EXPECT_EQ(pending(), "r2-t1 missing; ");
  EXPECT_EQ(qalaa_json({"decide", cup, "--list"})["decisions"].size(), 1U);
}

TEST_F(Lasting, ALogThatGivesOnlyItsPlayersStaysCountedWhenASwapBringsThemTogether) {
  log("one.txt", played_game("blue: Amal Hassan\nyellow: Badr\nred: Dana\ngreen: Faris"));
  folder.write("cup/rounds/round-2.csv", "1,Zaid,Amal Hassan,Dana,Faris\nbye,Badr\n");
  ASSERT_EQ(decide("swap Zaid Badr 2: stands in").status, 0);
  EXPECT_EQ(pending(), "r1-t2 missing; r2-t1 missing; ");
}

TEST_F(Lasting, AJournalIsOneThoughItIsCompressed) {
  record("r1-t1.journal", seat_lines("r1-t1", {"Amal Hassan", "Badr", "Dana", "Faris"}) + "\nblue salam\n");
  ASSERT_EQ(decide("swap Zaid Badr 1: stands in").status, 0);
  const auto shown = [this] {
    const Snapshot now = *TournamentFolder(store, {}, Keep::WholeLogs).current();
    return std::pair(is_in_play(*now->find("r1-t1")), json_text(fingerprints_json(*now->find("r1-t1"))));
  };
  const auto plain = shown();
  ASSERT_EQ(run({"gzip", cup + "/logs/r1-t1.journal"}).status, 0);
  EXPECT_EQ(shown(), plain);
}

}  // namespace
}  // namespace qalaa::test
