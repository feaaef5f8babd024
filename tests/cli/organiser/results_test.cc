#include "replay/tournament/games/appraisal.h"
#include "replay/tournament/games/packed_game.h"
#include "replay/verifier/judge.h"
#include "tests/cli/organiser/small_cup.h"
#include "tests/support/games.h"

namespace qalaa::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

constexpr std::string_view bare_result = "game: r1-t1\nresult: blue 9, yellow 13, red 11, green 11\n";

TEST_F(SmallCup, EveryListedPlayerHasARowAndEverySeatedTableAGame) {
  start();
  EXPECT_EQ(pending(), "r1-t1 missing; r1-t2 missing; ");
  EXPECT_EQ(row("Zaid")["points"], 1.5);
  EXPECT_EQ(row("Zaid")["byes"], 1);
  log("a.txt", played_game("game: R1-T1"));
  log("b.txt", played_game("round: 1\ntable: 2"));
  EXPECT_EQ(pending(), "");
  EXPECT_EQ(row("Amal Hassan")["rounds"], json::parse(R"([{"round": 1, "table": 1, "place": 1, "score": 13,
      "points": 3, "bye": false, "id": "r1-t1", "colour": "blue", "unverified": false}])"));
}

TEST_F(SmallCup, ASheetWithNoSeatsMayNameItsPlayers) {
  start();
  log("a.txt", played_game("game: r1-t1", "Amal Hassan attacks Dana\nAmal Hassan hits base"));
  EXPECT_EQ(row("Dana")["score"], 6);
}

TEST_F(SmallCup, TheNameOfAPlayerWithAByeIsNotTakenForASeatedOnes) {
  ASSERT_EQ(
      run_qalaa({"init", cup, "--players", folder.write("names.txt", "Ali Hassan\nSara\nDana\nFaris\nAli\nSarah")}).err,
      "");
  folder.write("cup/rounds/round-1.csv", "1,Ali Hassan,Sara,Dana,Faris\nbye,Ali,Sarah\n");
  const std::string result = "result: blue 13, yellow 11, red 11, green 11";
  for (const char* opening : {"Ali develops\nyellow salam", "blue develops\nSarah salam"}) {
    log("one.txt", played_game("game: r1-t1", opening, 2) + result);
    EXPECT_EQ(pending(), "r1-t1 wrong-players; ") << opening;
  }
  log("one.txt", "game,player,action,points\nr1-t1,Ali,result,13\n");
  EXPECT_EQ(pending(), "r1-t1 wrong-players; ");
  log("one.txt", played_game("game: r1-t1", "Ali develops") + "result: Ali Hassan 13, yellow 11, red 11, green 11");
  EXPECT_EQ(pending(), "");
  EXPECT_THAT(decide("forfeit r1-t1 Ali: late").err, testing::HasSubstr("not one player of the game"));
  EXPECT_EQ(decide("forfeit r1-t1 Hassan: late").err, "");
}

TEST_F(SmallCup, ANameInOneGameOfAFileIsNotHeldAgainstTheNext) {
  const std::string names = folder.write("names.txt", "Ali Hassan\nSara\nDana\nFaris\nAli\nHuda\nOmar\nLina\nBadr");
  ASSERT_EQ(run_qalaa({"init", cup, "--players", names}).err, "");
  folder.write("cup/rounds/round-1.csv", "1,Ali Hassan,Sara,Dana,Faris\n2,Huda,Omar,Lina,Badr\nbye,Ali\n");
  log("both.txt",
      played_game("game: r1-t1", "Ali develops") + played_game(seat_lines("r1-t2", {"Huda", "Omar", "Lina", "Badr"})));
  EXPECT_EQ(pending(), "r1-t1 wrong-players; ");
}

TEST_F(SmallCup, AStrikeDoesNotMakeAnAcceptedGameCountByAWrongClaim) {
  start();
  log("one.txt", played_game("game: r1-t1") + "result: blue 13, yellow 15, red 11, green 11");
  for (const char* line : {"accept r1-t1: a miscount", "strike r1-t1 24: not played"}) {
    ASSERT_EQ(decide(line).status, 0);
    EXPECT_EQ(row("Amal Hassan")["wins"], 1) << line;
  }
}

TEST_F(SmallCup, ACountOfTheMovesAsRecordedDoesNotStandForACastleThatWasChanged) {
  start();
  log("one.txt", "game: r1-t1\nblue attack yellow\nblue hit base\nresult: blue 11, yellow 6, red 11, green 11");
  ASSERT_EQ(decide("accept r1-t1: the rest is lost").status, 0);
  EXPECT_EQ(pending(), "r1-t2 missing; ");
  ASSERT_EQ(decide("replace r1-t1 2 \"yellow defend\": she had defended").status, 0);
  EXPECT_EQ(pending(), "r1-t1 unknown-score; r1-t2 missing; ");
  ASSERT_EQ(decide("score r1-t1 yellow 11: counted again").status, 0);
  EXPECT_EQ(pending(), "r1-t2 missing; ");
}

TEST_F(SmallCup, ARoundATableAndAResultAreAGame) {
  start();
  log("one.txt", "round: 1\ntable: 1\nresult: blue 13, yellow 11, red 11, green 11");
  ASSERT_EQ(decide("accept r1-t1: signed").status, 0);
  EXPECT_EQ(row("Amal Hassan")["score"], 13);
}

TEST_F(SmallCup, AnInitialIsNotTheLastLetterOfAName) {
  const std::string names = folder.write("names.txt", "Sara Hassan\nSarah\nDana D'Souza\nFaris");
  ASSERT_EQ(run_qalaa({"init", cup, "--players", names}).err, "");
  folder.write("cup/rounds/round-1.csv", "1,Sara Hassan,Sarah,Dana D'Souza,Faris\n");
  EXPECT_THAT(decide("penalty Sara H. 1: late").err, testing::HasSubstr("Sara H."));
  EXPECT_EQ(decide("penalty Dana DSouza 1: late").status, 0);
  log("one.txt", played_game("game: r1-t1\nblue: Sara H.\nyellow: Sarah\nred: Dana\ngreen: Faris", "blue develops"));
  EXPECT_EQ(pending(), "");
  EXPECT_EQ(row("Sara Hassan")["score"], 13);
}

TEST_F(SmallCup, ItsPaperFormsSayTheRulesInWords) {
  const std::string form = folder.path("form.html");
  ASSERT_EQ(
      run_qalaa({"template", "--set", "must_defend=true", "--house-rule", "add 1 per defend by me", "-o", form}).status,
      0);
  EXPECT_THAT(read_file(form), testing::AllOf(testing::HasSubstr("must not let another player hit"),
                                              testing::HasSubstr("for each defence")));
}

TEST_F(SmallCup, ALogThatIsTakenOutOfItsTournamentSaysWhatItLacks) {
  start();
  log("one.txt", played_game("game: r1-t1"));
  EXPECT_EQ(run_qalaa({"convert", cup, "--to", "txt", "-o", "-"}).err, "");
  ASSERT_EQ(decide("strike r1-t1 1: a slip").status, 0);
  EXPECT_THAT(run_qalaa({"convert", cup, "--to", "txt", "-o", "-"}).err, testing::HasSubstr("without the arbiter's"));
  for (const char* inside : {"/logs", "/logs/one.txt"})
    EXPECT_THAT(run_qalaa({"verify", cup + inside}).err, testing::HasSubstr("read by itself")) << inside;
  EXPECT_THAT(run_qalaa({"verify", folder.write("loose.txt", played_game("game: x")), cup + "/logs/one.txt"}).err,
              testing::HasSubstr("read by itself"));
}

TEST_F(SmallCup, AnotherTablesLogUnderATypedResultIsPointedOutAndIsNoPartOfTheRuling) {
  start();
  ASSERT_EQ(decide("result r1-t1 blue 13, yellow 11, red 11, green 9: paper").status, 0);
  log("one.txt", played_game(seat_lines("r1-t1", {"Huda", "Omar Ali", "Omar Saleh", "عبد الله"})));
  EXPECT_THAT(standings()["warnings"].dump(), testing::HasSubstr("unused-log"));
  EXPECT_THAT(run_qalaa({"explain", cup, "--game", "r1-t1", "-o", "-"}).out, testing::Not(testing::HasSubstr("Huda")));
}

TEST_F(SmallCup, TheReplayOfAVoidGameIsPointedOut) {
  start();
  const std::string seats = seat_lines("r1-t1", {"Huda", "Omar Ali", "Omar Saleh", "عبد الله"}) + "\n";
  log("one.txt", seats + "blue develop\n");
  log("other.txt", seats + "blue gift red\n");
  ASSERT_EQ(decide("void r1-t1: misdeal").status, 0);
  EXPECT_THAT(standings()["warnings"].dump(), testing::Not(testing::HasSubstr("void-replayed")));
  log("again.txt", seats + "blue salam\n");
  EXPECT_THAT(standings()["warnings"].dump(), testing::HasSubstr("void-replayed"));

  ASSERT_EQ(decide("void r1-t2: misdeal").status, 0);
  log("two.txt", played_game("game: r1-t2"));
  EXPECT_THAT(standings()["warnings"].dump(), testing::HasSubstr("revoke decision 2"));
}

TEST_F(SmallCup, OtherPartnersThanWereSeatedArePointedOut) {
  ASSERT_EQ(
      run_qalaa({"init", cup, "--players", folder.write("names.txt", "Amal\nBadr\nDana\nFaris"), "--set", "teams"}).err,
      "");
  folder.write("cup/rounds/round-1.csv", "1,Amal,Badr,Dana,Faris\n");
  log("one.txt", played_game(seat_lines("r1-t1", {"Badr", "Dana", "Faris", "Amal"})));
  EXPECT_EQ(standings()["warnings"].size(), 0U);
  EXPECT_THAT(run_qalaa({"explain", cup, "-o", "-"}).out, testing::HasSubstr("third seats are a team"));
  log("one.txt", played_game(seat_lines("r1-t1", {"Badr", "Amal", "Dana", "Faris"})));
  EXPECT_EQ(standings()["warnings"].at(0)["code"], "other-teams");
}

TEST_F(SmallCup, AnAliasIsOfferedOnlyForANameThatIsNear) {
  start();
  log("one.txt", played_game(seat_lines("", {"Hassan", "Marcus", "Dana", "Faris"})));
  const std::string text = run_qalaa({"standings", cup}).out;
  EXPECT_THAT(text, testing::HasSubstr("alias Hassan = "));
  EXPECT_THAT(text, testing::Not(testing::HasSubstr("alias Marcus")));
}

TEST_F(SmallCup, HandsMayStandAboveTheSeats) {
  start();
  log("a.txt",
      played_game(seat_lines("r1-t1\nhand blue: blue naqsh, ?, ?, ?, ?, ?", {"Amal", "Badr", "Dana", "Faris"})));
  EXPECT_EQ(pending(), "r1-t2 missing; ");
}

TEST_F(SmallCup, ASheetWithNoNamesIsNotCreditedWhenItsIdAndItsLabelsAreOfTwoTables) {
  start();
  log("a.txt", played_game("game: r1-t1\nround: 1\ntable: 2"));
  EXPECT_THAT(run_qalaa({"standings", cup}).err, HasSubstr("those of r1-t2"));
  EXPECT_EQ(standings()["counted"], 0);
  ASSERT_EQ(decide("refile a.txt@1 r1-t1: the id is right").status, 0);
  EXPECT_EQ(pending(), "r1-t2 missing; ");
  log("b.txt",
      played_game(seat_lines("r1-t2\ntable: 1", {"Huda", "Omar Ali", "Omar Saleh", "عبد الله"}), "blue salam"));
  EXPECT_EQ(pending(), "");
}

TEST_F(SmallCup, ALogHasTheSameFingerprintInTheTournamentAsByItself) {
  start({"--set", "must_defend=true"});
  log("a.txt", played_game("game: r1-t1"));
  log("b.txt", played_game(seat_lines("r1-t2", {"huda", "Ali", "Saleh", "عبدالله"})));
  log("c.csv", "game,player,action\nr1-t1,blue,develop\n");
  ASSERT_EQ(decide("rename Badr = Badr Saleh: in full").status, 0);
  const std::string logs = cup + "/logs/";
  EXPECT_EQ(run_qalaa({"fingerprint", cup}).out,
            run_qalaa({"fingerprint", logs + "a.txt", logs + "b.txt", logs + "c.csv"}).out);
}

TEST_F(SmallCup, ANameIsMatchedBySpellingAliasOrAPartThatFitsOnePlayer) {
  start();
  log("a.txt", played_game(seat_lines("r1-t1", {"BADR", "امل", "Dana", "Faris"})));
  log("b.txt", played_game(seat_lines("r1-t2", {"Huda", "Omar", "Saleh", "عبدالله"})));
  EXPECT_EQ(row("Badr")["points"], 3);
  EXPECT_EQ(pending(), "r1-t2 unknown-player; ");
  const json game = standings()["pending"][0];
  EXPECT_EQ(game["settle_with"][0], "alias Omar = \"Omar Ali\": REASON");
  EXPECT_EQ(decide(game["settle_with"][0]).status, 0);
  EXPECT_EQ(pending(), "");
  EXPECT_EQ(standings()["players"].size(), 9U);
}

TEST_F(SmallCup, AGameThatIsNotAsSeatedIsPendingUntilAccepted) {
  start();
  log("a.txt", played_game(seat_lines("r1-t1", {"Zaid", "Badr", "Dana", "Faris"})));
  log("b.txt", played_game(seat_lines("r7-t2", {"Huda", "Omar Ali", "Omar Saleh", "عبد الله"})));
  EXPECT_EQ(pending(), "r1-t1 wrong-players; r1-t2 missing; r7-t2 not-seated; ");
  EXPECT_EQ(decide("accept r1-t1: a substitute").status, 0);
  EXPECT_EQ((json{row("Zaid")["games"], row("Zaid")["byes"], row("Zaid")["points"]}), (json{1, 0, 3}));
}

TEST_F(SmallCup, ABareResultCountsByItsClaimOnceAcceptedAndIsMarked) {
  start();
  log("a.txt", std::string(bare_result));
  EXPECT_THAT(pending(), HasSubstr("r1-t1 unfinished"));
  EXPECT_EQ(decide("accept r1-t1: the sheet was lost").status, 0);
  EXPECT_EQ(row("Badr")["score"], 13);
  EXPECT_EQ(row("Badr")["rounds"][0]["unverified"], true);
  EXPECT_EQ(row("Dana")["points"], 1.5);
}

TEST_F(SmallCup, ResultsOnlyCountsAResultThatSomeGameCanGive) {
  start({"--results-only"});
  log("a.txt", std::string(bare_result));
  log("b.txt", "game: r1-t2\nresult: blue 3, yellow 15, red 4, green 11\n");
  EXPECT_EQ(pending(), "r1-t2 impossible-score; ");
  EXPECT_EQ(standings()["pending"][0]["settle_with"], (json{"score r1-t2 blue POINTS: REASON", "void r1-t2: REASON"}));
}

TEST_F(SmallCup, ATableWithNoLogCanBeForfeitedOrScored) {
  start();
  folder.write("cup/arbiter.decisions",
               "forfeit r1-t1 Badr: absent\nscore r1-t2 blue 9: x\nscore r1-t2 yellow 10: x\nscore r1-t2 red 11: x\n");
  EXPECT_EQ(pending(), "r1-t2 missing; ");
  EXPECT_EQ(decide("score r1-t2 عبد الله 12: by word of mouth").status, 0);
  EXPECT_EQ(pending(), "");
  EXPECT_EQ((json{row("Badr")["points"], row("Dana")["points"], row("Dana")["score"]}), (json{0, 2, 0}));
}

TEST_F(SmallCup, ADecisionOutlastsTheRenameThatGaveItsPlayersName) {
  start();
  run_qalaa({"decide", cup, "rename Zaid = Zayd: misspelt"});
  run_qalaa({"decide", cup, "penalty Zayd 1: late"});
  EXPECT_EQ(run_qalaa({"decide", cup, "--revoke", "1"}).status, 0);
  EXPECT_EQ(row("Zaid")["points"], 0.5);
}

TEST_F(SmallCup, AResultWithNoMovesIsShownBeforeItIsAccepted) {
  start();
  log("a.txt", std::string(bare_result));
  EXPECT_THAT(run_qalaa({"standings", cup}).out, testing::ContainsRegex("Badr[^,]*13"));
}

TEST_F(SmallCup, ATableOfThreeHasItsOwnRulesAndPoints) {
  start({"--tables-of-three", "--points", "6,3,2,0"});
  folder.write("cup/rounds/round-1.csv", "1,Badr,Dana,Faris\n");
  log("a.txt", played_game("game: r1-t1", "blue develop\nyellow attack red\nyellow hit base", 2, 3));
  EXPECT_EQ(run_qalaa({"verify", cup}).status, 0);
  EXPECT_EQ(run_qalaa({"verify", cup, "--rules", "standard"}).status, 0);
  EXPECT_EQ((json{row("Badr")["points"], row("Dana")["points"], row("Faris")["points"]}), (json{6, 2.5, 0}));
}

TEST_F(SmallCup, PartnersShareTheirPlacesAndFlagsStillWin) {
  start({"--set", "teams"});
  log("a.txt", played_game("game: r1-t1"));
  EXPECT_EQ((json{row("Amal Hassan")["points"], row("Dana")["points"], row("Badr")["points"]}), (json{2.5, 2.5, 0.5}));
  const json flagged =
      qalaa_json({"standings", cup, "--set", "teams=false", "--set", "tie_to_first_seat", "--points", "9,7,5,3"});
  EXPECT_EQ((json{flagged["players"][1]["name"], flagged["players"][1]["points"]}), (json{"Badr", 7}));
}

TEST_F(SmallCup, ATieBreakThatRestsOnUnrecordedCardsIsNotGuessed) {
  start({"--results-only", "--set", "tie_to_most_cards"});
  log("a.txt", std::string(bare_result));
  EXPECT_THAT(pending(), HasSubstr("r1-t1 unknown-place"));
  EXPECT_EQ(decide("accept r1-t1: shared").status, 0);
  EXPECT_EQ(row("Dana")["points"], 1.5);
}

TEST_F(SmallCup, ReplacedAndInsertedMovesAreJudgedAndTheOthersKeepTheirNumbers) {
  start();
  const std::string game =
      played_game("game: r1-t1", "blue attack red\nyellow attack green\nyellow defend\nred attack red", 3);
  log("a.txt", game.substr(0, game.rfind("green salam")));
  const auto findings = [this] {
    const json verdict = qalaa_json({"verify", cup});
    std::string list;
    for (const json& finding : verdict["games"][0]["findings"])
      list += fmt::format("{} {}; ", finding["code"].get<std::string>(), finding["move"].dump());
    return list;
  };
  EXPECT_EQ(decide("insert r1-t1 2 \"blue hit safw\": line left out").status, 0);
  EXPECT_EQ(findings(), "own-attack 3; self-attack 4; hit-missing 4; hand-empty 23; ");
  EXPECT_EQ(decide("استبدال r1-t1 ٣ «Faris يدافع»: خطأ في الاسم").status, 0);
  EXPECT_THAT(decide("strike r1-t1 3: x").err, HasSubstr("contradicts"));
  EXPECT_THAT(decide("replace r1-t1 4 \"red dances\": x").err, HasSubstr("dances"));
  EXPECT_EQ(decide("replace r1-t1 4 \"Dana salam\": x").status, 0);
  EXPECT_EQ(findings(), "");
  EXPECT_EQ(row("Dana")["score"], 10);
}

class NoFolder : public testing::Test {
 protected:
  json of(const std::string& decisions = "") const {
    return qalaa_json({"standings", folder.path("logs"), "--decisions", folder.write("decisions", decisions)});
  }

  TemporaryFolder folder;
  std::string seats = seat_lines("a", {"Amal", "Badr", "Dana", "Faris"});
};

TEST_F(NoFolder, AClaimIsWarnedOfJustWhereItDecidesAPlace) {
  const std::string opening = "blue attack red\nblue hit\nyellow salam\nred develop";
  folder.write("logs/a.txt", played_game(seats, opening, 3) + "result: blue 11, yellow 11, red 12, green 11");
  EXPECT_EQ(of()["warnings"][0]["code"], "claim-decides");
  EXPECT_THAT(of()["warnings"][0]["message"], HasSubstr("gives Dana 12, and the moves allow from 8 to 12"));
  folder.write("logs/a.txt", played_game(seats, "blue attack red\nblue hit") + "result: red 9");
  EXPECT_EQ(of()["warnings"], json::array());
}

TEST_F(NoFolder, NobodyIsBlamedForTheTablesCount) {
  folder.write("logs/a.txt", played_game(seats) + "result: red 12");
  EXPECT_EQ(of()["pending"][0]["message"], "illegal: wrong-score (result).");
}

TEST_F(NoFolder, IdsAreMatchedAsNamesAre) {
  folder.write("logs/a.txt", played_game("game: R1-T1") + played_game("game: r1 t١") + played_game("game: 1-11") +
                                 played_game("game: 11-1"));
  EXPECT_EQ(of()["counted"], 3);
  EXPECT_EQ(of("void r1t1: misdeal")["counted"], 2);
}

TEST_F(NoFolder, EverySuggestedVoidIsAcceptedAndSettlesItsGame) {
  for (const char* name :
       {"a  b.txt", "A.txt", "a.txt", "x: #1 = \"2\".txt", "١\u200F.txt", "tab\t.txt", "\xFF.txt", "c.docx"})
    folder.write(std::string("logs/") + name, "blue salam\n");
  for (int index = 0; const char* id : {R"("a  b")", R"("\u202e")", R"("it's: \"so\"")", R"("\u0007#")", "?", "x@1"})
    folder.write(fmt::format("logs/{}.txt", ++index), fmt::format("game: {}\nblue salam\n", id));
  folder.write("logs/mended.txt", "game: struck\nblue salam\ngame: accepted\nblue attack red\nblue hit\n");
  std::string lines = "strike struck 1: x\naccept accepted: x\n";
  const json games = of(lines)["pending"];
  ASSERT_EQ(games.size(), 16U);
  for (const json& game : games) lines += game["settle_with"].back().get<std::string>() + "\n";
  EXPECT_EQ(of(lines)["pending"], json::array()) << lines;
}

RC_GTEST_PROP(PackedGame, KeepsAllThatAVerdictRestsOn, ()) {
  Game game = any_game(any_edition());
  for (LoggedMove& logged : game.moves) logged = {logged.move};
  game.tags.clear();
  game.undone.clear();
  RC_ASSERT(PackedGame(PackedGame::pack(game)).unpacked() == game);
}

RC_GTEST_PROP(ReachableScores, IncludeThoseOfEveryLegalGame, ()) {
  const Game game = any_legal_game(one_in(2) ? any_edition() : any_design());
  const Scores scores = judge(game, game.rules).scores;
  for (const Colour player : game.players()) RC_ASSERT(is_reachable_score(scores[player].front(), game.rules));
}

TEST(ReachableScores, AllowForMoreHitsWhenAnyColourAttacks) {
  Rules rules;
  EXPECT_FALSE(is_reachable_score(2, rules));
  rules.set(Option::AnyColourAttacks, true);
  EXPECT_TRUE(is_reachable_score(2, rules));
}

}  // namespace
}  // namespace qalaa::test
