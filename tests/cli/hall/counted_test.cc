// What counts stays counted: one example for each way in which it once did not.
#include "tests/cli/hall/served.h"

namespace qalaa::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Hall : public testing::Test {
 protected:
  void finish_round(int round, const Turns& opening = {Turn::Develop}) {
    for (const char* table : {"t1", "t2"}) {
      const std::string id = fmt::format("r{}-{}", round, table);
      served.drop(id + ".txt", sheet_of(id, whole_game(opening)));
    }
  }
  std::string bye(int round = 1) { return served.get(fmt::format("rounds/{}", round))["byes"][0]; }
  static std::string seats(std::initializer_list<std::string> names) {
    std::string text;
    for (std::size_t seat = 0; const std::string& name : names)
      text += fmt::format("seat {}: {}\n", seat_colours.at(seat++), name);
    return text;
  }

  MemoryStore store;
  Served served{store};
};

TEST_F(Hall, AnAcceptedGameIsClosedToItsTableAndALateCopyWaitsToBeAdopted) {
  const json foul = events_of(whole_game({Turn::Foul}));
  served.send("r1-t1", foul);
  ASSERT_EQ(served.decide("accept r1-t1: harmless").status, 200);
  const Answer undo = served.send("r1-t1", {{"events", {{{"seq", 26}, {"undo", true}}}}});
  EXPECT_EQ((json{undo.status, undo.body["error"]["code"]}), (json{409, "closed"}));
  EXPECT_EQ(served.send("r1-t1", foul).body["repeat"], true);
  EXPECT_EQ(served.send("r1-t1", events_of(whole_game({Turn::Salam, Turn::Develop})), "copies").status, 200);
  EXPECT_EQ(served.fate("r1-t1"), "counted 13 11 11 11");

  const json late = served.get("replays/r1-t1", the_arbiter)["records"][1];
  EXPECT_EQ((json{late["state"], late["scores"]["yellow"]}), (json{"late", 13}));
  EXPECT_EQ(served.post("games/r1-t1/choice", {{"reference", late["reference"]}, {"reason", "signed"}}).status, 200);
  EXPECT_EQ(served.fate("r1-t1"), "stale-decision");
  EXPECT_EQ(served.ask("DELETE", "decisions/1", the_arbiter).status, 200);
  EXPECT_EQ(served.fate("r1-t1"), "counted 11 13 11 11");
}

TEST_F(Hall, AGameIsClosedOnceItCountsAndALaterRoundIsSeated) {
  served.send("r1-t1", events_of(whole_game()));
  served.send("r1-t2", events_of(Turns(23)));
  served.post("rounds");
  EXPECT_EQ(served.send("r1-t1", {{"events", {{{"seq", 26}, {"undo", true}}}}}).status, 409);
  EXPECT_EQ(served.send("r1-t2", events_of(Turns(1), 24, 23)).status, 200);
  EXPECT_EQ(served.fate("r1-t2"), "counted 11 11 11 11");
}

TEST_F(Hall, ARevokedNameIsSaidToBeRevokedAndToStayForTheDecisionsThatUseIt) {
  served.decide("rename " + served.seated("r1-t1", 0) + " = Bader: as he spells it");
  served.decide("penalty Bader 1: late");
  const json answer = served.ask("DELETE", "decisions/1", the_arbiter).body;
  EXPECT_EQ(answer["message"], "The decision is revoked.");
  EXPECT_THAT(answer["remarks"].dump(),
              testing::AllOf(HasSubstr("stays as another name"), testing::Not(HasSubstr("takes the place"))));
}

TEST_F(Hall, TheArbitersResultStandsOverAnyLogAndCanBeCorrectedOrTakenBack) {
  served.drop("a.txt", sheet_of("r1-t1", whole_game({Turn::Foul})));
  served.drop("b.txt", "game: r1-t1\nblue dances\n");
  served.decide("result r1-t1 blue 9, yellow 13, red 13, green 11: paper");
  served.decide("نتيجة r1-t1 الأزرق ٩، الأصفر ١٢، الأحمر ١٣، الأخضر ١١: تصحيح");
  EXPECT_EQ(served.fate("r1-t1"), "counted 9 12 13 11");
  EXPECT_EQ(served.get("standings")["pending"].size(), 1U);
  EXPECT_EQ(served.row(served.seated("r1-t1", 2))["rounds"][0]["unverified"], true);
  EXPECT_EQ(served.ask("DELETE", "decisions/2,3", the_arbiter).status, 404);
  EXPECT_EQ(served.fate("r1-t1"), "counted 9 12 13 11");
  served.ask("DELETE", "decisions/1,2", the_arbiter);
  EXPECT_EQ(served.fate("r1-t1"), "illegal");
  EXPECT_THAT(store.read(decisions_file).value(), HasSubstr("# revoked: result r1-t1"));
}

TEST_F(Hall, AStrikeFollowsItsMoveAndFallsOnNoOther) {
  const std::string rest = "yellow salam\nyellow salam\nred salam\n";
  served.drop("a.txt", "game: r1-t1\nblue attack red\nred truce\n" + rest);
  ASSERT_EQ(served.decide("strike r1-t1 4: written twice").status, 200);
  EXPECT_EQ(served.fate("r1-t1"), "unfinished");
  served.drop("fuller.txt",
              "game: r1-t1\nblue attack red\ngreen pass\nred truce\nblue accept\n" + rest + "green salam\n");
  EXPECT_EQ(served.fate("r1-t1"), "unfinished");
  store.remove("logs/fuller.txt");
  for (const Turns& other : {whole_game(), Turns(2)}) {
    served.drop("a.txt", sheet_of("r1-t1", other));
    EXPECT_EQ(served.fate("r1-t1"), "stale-decision");
  }
  EXPECT_EQ(served.decide("accept r1-t1: as it now is").body["revoked"][0]["number"], 1);
  EXPECT_EQ(served.row(served.seated("r1-t1", 0))["rounds"][0]["unverified"], true);
}

TEST_F(Hall, AnAcceptOutlastsANewNameAndAFullerLogButNotOtherPlayers) {
  served.drop("a.txt", sheet_of("r1-t1", whole_game({Turn::Foul})));
  served.decide("accept r1-t1: harmless");
  served.decide(fmt::format("rename {} = Lina: misspelt", served.seated("r1-t1", 0)));
  served.drop("b.txt", sheet_of("r1-t1", whole_game({Turn::Foul})) + "result: Lina 13\n");
  EXPECT_EQ(served.row("Lina")["points"], 3);
  served.decide(fmt::format("swap Lina {} 1: too late", bye()));
  store.remove("logs/b.txt");
  EXPECT_EQ(served.fate("r1-t1"), "stale-decision");
}

TEST_F(Hall, TheTableGoesOnFromTheRecordThatTheArbiterChose) {
  const std::string first = served.send("r1-t1", events_of(Turns(6))).body["record"];
  served.send("r1-t1", events_of({Turn::Develop, Turn::Salam, Turn::Salam, Turn::Salam, Turn::Salam, Turn::Salam}),
              "copies");
  EXPECT_EQ(served.get("overview", the_arbiter)["pending"][0]["reason"], "conflict");
  served.decide("void r1-t1.journal@1: the other phone is right");
  json next = events_of(Turns(18), 7, 6);
  next["record"] = first;
  EXPECT_EQ(served.send("r1-t1", next).status, 409);
  next["record"] = served.get("table", Served::table_of("r1-t1"))["record"];
  EXPECT_EQ(served.send("r1-t1", next).status, 200);
  EXPECT_EQ(served.fate("r1-t1"), "counted 13 11 11 11");
}

TEST_F(Hall, TheTableGoesOnFromAChosenSheetToo) {
  served.send("r1-t1", events_of(Turns(6)));
  served.drop("paper.txt", sheet_of("r1-t1", {Turn::Develop, Turn::Salam}));
  served.post("games/r1-t1/choice", {{"reference", "logs/paper.txt@1"}, {"reason", "signed"}});
  EXPECT_EQ(served.send("r1-t1", events_of(Turns(22), 3, 2)).status, 200);
  EXPECT_EQ(served.fate("r1-t1"), "counted 13 11 11 11");
}

TEST_F(Hall, LogsThatDifferOnlyInWhoAcceptedATruceConflictWhateverTheirNames) {
  for (const auto& [one, other] : {std::pair("blue", "green"), {"green", "blue"}, {"green", "yellow"}}) {
    served.drop("a.txt", fmt::format("game: r1-t1\nblue attack red\nred truce\n{} accept\n", one));
    served.drop("b.txt", fmt::format("game: r1-t1\nblue attack red\nred truce\n{} accept\nyellow salam\n", other));
    EXPECT_EQ(served.fate("r1-t1"), "conflict");
  }
}

TEST_F(Hall, ASetAsideLogStaysSoUnderANewNameAndAnotherInItsPlaceDoesNot) {
  served.drop("a.txt", sheet_of("r1-t1", whole_game()));
  served.drop("b.txt", sheet_of("r1-t1", whole_game({Turn::Develop})));
  served.drop("other.txt", sheet_of("r1-t2", whole_game()));
  served.decide("void a.txt@1: a draft");
  served.drop("c.txt", store.read("logs/a.txt").value());
  store.remove("logs/a.txt");
  EXPECT_EQ(served.fate("r1-t1") + served.fate("r1-t2"), "counted 13 11 11 11counted 11 11 11 11");
  store.remove("logs/c.txt");
  served.drop("a.txt", sheet_of("r1-t1", {Turn::Develop}));
  EXPECT_EQ(served.fate("r1-t1"), "stale-decision");
}

TEST_F(Hall, NobodyHasTwoGamesInARoundAndAMisfiledLogIsRefiled) {
  const std::string second =
      seats({served.seated("r1-t2", 0), served.seated("r1-t2", 1), served.seated("r1-t2", 2), bye()});
  served.drop("a.txt", "game: r1-t1\n" + second + sheet_of("", whole_game()).substr(7));
  served.drop("b.txt", sheet_of("r1-t2", whole_game({Turn::Develop})));
  served.decide("accept r1-t1: a slip");
  EXPECT_EQ(served.fate("r1-t1"), "wrong-players");
  served.ask("DELETE", "decisions/1", the_arbiter);
  store.remove("logs/a.txt");
  EXPECT_EQ(served.decide("refile b.txt@1 r1-t1: wrong table").status, 200);
  EXPECT_EQ(served.fate("r1-t1") + served.fate("r1-t2"), "counted 13 11 11 11missing");
}

TEST_F(Hall, AnUploadSaysWhatBecameOfItsGameAndCanBeRemoved) {
  const Answer upload =
      served.ask("POST", "uploads/mine.txt", the_arbiter, sheet_of("r1-t2", whole_game({Turn::Foul})));
  EXPECT_EQ((json{upload.body["games"][0]["id"], upload.body["games"][0]["status"]}), (json{"r1-t2", "illegal"}));
  EXPECT_EQ(served.ask("DELETE", "rounds/1", the_arbiter).status, 409);
  EXPECT_EQ(served.ask("DELETE", "uploads/" + upload.body["name"].get<std::string>(), the_arbiter).status, 200);
  served.send("r1-t1", events_of({}));
  EXPECT_EQ(served.ask("DELETE", "rounds/1", the_arbiter).status, 200);
  EXPECT_THAT(store.list("logs"), testing::IsEmpty());
}

TEST_F(Hall, ATableIsJudgedByTheTournamentsRulesWhateverItsStartSays) {
  const json events{{{"seq", 1}, {"start", {{"rules", {{"base_points", 7}}}}}}};
  EXPECT_EQ(served.send("r1-t1", {{"events", events}}).body["state"]["scores"]["blue"], 11);
  EXPECT_EQ(served.send("r1-t1", {{"events", events}}).body["repeat"], true);
}

TEST_F(Hall, ATablesLinkTellsNoHiddenCardUntilTheGameIsOver) {
  const json events{{{"seq", 1}, {"start", json::object()}},
                    {{"seq", 2}, {"line", "hand red: green kasr, ?, ?, ?, ?, ?"}},
                    {{"seq", 3}, {"line", "blue salam yellow kasr"}}};
  const Answer answer = served.send("r1-t1", {{"events", events}, {"phone", "one"}});
  EXPECT_EQ(answer.body["state"]["fingerprint"], nullptr);
  served.restart();
  const json table = served.get("table", Served::table_of("r1-t1"));
  EXPECT_EQ((json{table["events"].size(), table["phone"]}), (json{3, "one"}));
  EXPECT_THAT(table.dump(), Not(HasSubstr("KASR")));
}

TEST_F(Hall, ASyncProgramsCopyOfTheDecisionsIsPointedOutAndAThumbnailCacheIsNoGame) {
  finish_round(1);
  served.drop("Thumbs.db", std::string("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", 8) + std::string(600, '\0'));
  store.write("arbiter (Dana's conflicted copy 2026-03-14).decisions", "void r1-t1: misdeal\n");
  EXPECT_EQ(served.get("standings")["provisional"], false);
  EXPECT_THAT(served.get("overview", the_arbiter)["notices"].dump(), HasSubstr("conflicted copy"));
}

TEST_F(Hall, AStandInTakesTheSeatAndAnAbsenceTakesTheBye) {
  const std::string missing = served.seated("r1-t1", 0);
  const std::string stand_in = bye();
  EXPECT_THAT(served.decide(fmt::format("absent {} 1: late train", missing)).body["remarks"].dump(),
              HasSubstr("still has a seat"));
  EXPECT_EQ(served.decide(fmt::format("swap {} {} 1: stands in", missing, stand_in)).status, 200);
  finish_round(1);
  EXPECT_EQ((json{served.row(stand_in)["points"], served.row(stand_in)["byes"], served.row(missing)["points"]}),
            (json{3, 0, 0}));
}

TEST_F(Hall, APlayerLeavesAndComesBackAndTheRollCallSaysSo) {
  served.decide("withdraw Zaid 2: went home");
  EXPECT_THAT(served.decide("withdraw Zaid 3: still home").body["remarks"].dump(), HasSubstr("changes nothing"));
  EXPECT_THAT(served.post("rounds").body.dump(), Not(HasSubstr("Zaid")));
  std::vector<std::string> here(Served::players.begin() + 1, Served::players.end());
  EXPECT_THAT(served.post("rounds", {{"here", here}}).body.dump(),
              testing::AllOf(HasSubstr("Zaid"), Not(HasSubstr("Amal"))));
  EXPECT_FALSE(served.row("Zaid").contains("withdrawn"));
  EXPECT_EQ(served.row("Zaid")["rounds"].size(), 2U);
}

TEST_F(Hall, AResultsColoursMeanTheChairsThatWerePlayedIn) {
  const std::string first = served.seated("r1-t1", 0);
  const std::string stand_in = bye();
  const std::string chairs =
      seats({stand_in, served.seated("r1-t1", 2), served.seated("r1-t1", 1), served.seated("r1-t1", 3)});
  const std::string winner = served.seated("r1-t1", 2);
  served.drop("a.txt", "game: r1-t1\n" + chairs + sheet_of("", whole_game()).substr(7));
  served.decide("accept r1-t1: a stand-in");
  ASSERT_EQ(served.decide("result r1-t1 blue 11, yellow 13, red 9, green 10: paper").status, 200);
  store.remove("logs/a.txt");
  EXPECT_EQ((json{served.row(winner)["points"], served.row(stand_in)["points"], served.row(first)["points"]}),
            (json{3, 2, 0}));
}

TEST_F(Hall, AnAcceptedGameAtNoTableIsStillOfItsRound) {
  const std::string chairs =
      seats({bye(), served.seated("r1-t1", 0), served.seated("r1-t1", 1), served.seated("r1-t1", 2)});
  finish_round(1);
  served.drop("a.txt", "game: r1-t3\n" + chairs + sheet_of("", whole_game()).substr(7));
  served.decide("accept r1-t3: an extra table");
  EXPECT_EQ(served.fate("r1-t3"), "wrong-players");
}

TEST_F(Hall, ASwapHoldsForAGameThatAPhoneHasBegun) {
  const std::string stand_in = bye();
  served.send("r1-t1", events_of({Turn::Develop}));
  served.decide(fmt::format("swap {} = {} 1: stands in", served.seated("r1-t1", 0), stand_in));
  EXPECT_EQ(served.send("r1-t1", events_of(Turns(23), 2, 1)).status, 200);
  EXPECT_EQ(served.row(stand_in)["points"], 3);
}

TEST_F(Hall, ARefiledJournalIsOutOfItsTablesReach) {
  served.send("r1-t1", events_of(whole_game({Turn::Develop})));
  served.decide("refile r1-t1.journal@1 r1-t2: wrong link");
  EXPECT_NE(served.send("r1-t1", {{"events", {{{"seq", 26}, {"undo", true}}}}}).status, 200);
  EXPECT_EQ(served.send("r1-t1", events_of(whole_game())).status, 200);
  EXPECT_EQ(served.fate("r1-t1"), "counted 11 11 11 11");
}

TEST_F(Hall, AForfeitCoversNoLaterFoulAndNeedsNoScoreInAResult) {
  served.decide("forfeit r1-t1 green: never came");
  served.drop("a.txt", sheet_of("r1-t1", whole_game({Turn::Foul})));
  EXPECT_EQ(served.fate("r1-t1"), "stale-decision");
  served.drop("a.txt", sheet_of("r1-t1", whole_game()));
  EXPECT_EQ(served.fate("r1-t1"), "counted 11 11 11 11");
  served.decide("result r1-t1 blue 9, yellow 13, red 11: three played");
  EXPECT_EQ(served.fate("r1-t1"), "counted 9 13 11 0");
}

TEST_F(Hall, ALogThatIsMendedAfterItWasSetAsideIsNotLost) {
  served.drop("a.txt", "game: r1-t1\nblue attack purple\n");
  served.decide("void a.txt@1: unreadable");
  served.drop("a.txt", sheet_of("r1-t1", whole_game()));
  EXPECT_EQ(served.fate("r1-t1"), "stale-decision");
}

}  // namespace
}  // namespace qalaa::test
