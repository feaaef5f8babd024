#include <fmt/format.h>

#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> table_errors(const std::string& text) {
  std::vector<std::string> errors;
  for (const LogEntry& entry : read_log(text, "table.csv"))
    errors.push_back(entry.readable() ? "" : ids_of(entry.errors).front());
  return errors;
}

TEST(Spreadsheet, TakesEverydayVerbs) {
  const auto game_of = [](const std::string& rows) {
    return read_log("player,action,castle,card\n" + rows, "table.csv").at(0).game;
  };
  EXPECT_EQ(game_of("blue,goes after,red,\nالأزرق,طيح,,صفو\nyellow,builds up,,\nred,bins,,\n"),
            game_of("blue,attack,red,\nblue,hit,,safw\nyellow,develop,,\nred,salam,,\n"));
}

TEST(Spreadsheet, TakesItsColumnsInAnyOrderAndLanguage) {
  const LogEntry entry = read_log(
                             "تفاصيل,Action,weather,اللاعب,رقم الحركة\nred with green safw,attack,fine,blue,1.0\nnaqsh "
                             "slot 2.0,hit,,blue,2\n")
                             .at(0);
  EXPECT_EQ(moves_of(entry.game), moves_of(sheet("blue attack red with green safw\nblue hit naqsh slot 2")));
  EXPECT_THAT(ids_of(entry.warnings), ElementsAre("table.column-unknown", "draft.default-seats"));
  EXPECT_THAT(ids_of(read_log("player,action,nots\nblue,salam,late\n").at(0).warnings),
              ElementsAre("table.column-left-out", "draft.default-seats"));
}

TEST(Spreadsheet, ACellSaysWhoseColourItIs) {
  const Game game =
      games_in(
          "player,action,castle,card\nblue,attack,red,safw\nred,truce,red,\nred,defend,,green\nyellow,develop,blue,\n")
          .at(0);
  EXPECT_EQ(moves_of(game),
            moves_of(sheet("blue attack red\nred truce for red\nred defend green kasr\nyellow develop blue castle")));
}

TEST(Spreadsheet, ALabelThatIsTypedAnotherWayStartsNoGame) {
  EXPECT_EQ(games_in("game,player,action\nr1-t1,blue,salam\nR1-T1,yellow,salam\nr1 t1,red,salam\n").size(), 1U);
  EXPECT_EQ(games_in("round,player,action\nFinal,blue,salam\nfinal,yellow,salam\n").size(), 1U);
  EXPECT_EQ(games_in("game,player,action\n1-11,blue,salam\n11-1,blue,salam\n").size(), 2U);
  EXPECT_EQ(games_in("game,move,player,action\na,1,blue,salam\nA,1,blue,salam\n").size(), 2U);
}

TEST(Spreadsheet, TellsGamesApart) {
  EXPECT_EQ(games_in("game,player,action\na,blue,salam\n,yellow,salam\nb,blue,salam\n").at(0).moves.size(), 2U);
  const std::vector<Game> games =
      games_in("round,table,player,action\n1,1,blue,salam\n,,yellow,salam\n,2,blue,salam\n2,,blue,salam\n");
  ASSERT_EQ(games.size(), 3U);
  EXPECT_EQ(games[1].round + games[1].table + games[2].round + games[2].table, "1222");
}

TEST(Spreadsheet, NeverSkipsWhatMightBeAMove) {
  EXPECT_THAT(table_errors("player,action\n,salam\n"), ElementsAre("table.no-player-or-action"));
  EXPECT_THAT(table_errors("blue,salam\nplayer,action\nyellow,salam\n"), ElementsAre("table.no-header", ""));
  EXPECT_THAT(table_errors("palyer,action\nblue,salam\n"), ElementsAre("table.header-mistyped"));
  EXPECT_THAT(table_errors("game,player,action,note\na,blue,salam,\"oops\n,yellow,salam,\nb,blue,salam,\"fine\"\n"),
              ElementsAre("table.open-quote", ""));
  EXPECT_THAT(table_errors("player,action,card\nblue,hand,red safw,red kasr\n"), ElementsAre("table.list-spills"));
  EXPECT_THAT(table_errors("game,player,action\na,blue,salam\nb,blue,salam\na,yellow,salam\n"),
              ElementsAre("", "", "table.game-split"));
  EXPECT_THAT(table_errors("player,action,Player\nblue,salam,red\n"), ElementsAre("table.column-twice"));
}

TEST(Spreadsheet, WhatStandsAboveTheHeaderIsNeverLostInSilence) {
  const std::string game = "player,action\nred,salam\n";
  EXPECT_THAT(table_errors("Attack of the Red Sea Cup,\n" + game), ElementsAre(""));
  EXPECT_THAT(table_errors("A = attack,\nD = defend,\nG = gift,\nS = salam,\nHouse rules: none,\n" + game),
              ElementsAre(""));
  EXPECT_THAT(table_errors("Order: blue,yellow,red,green\nplayer,action\nblue,salam\n"), ElementsAre(""));
  EXPECT_THAT(table_errors("Order:,red,green,blue,yellow\n" + game), ElementsAre("table.seats-in-title"));
  EXPECT_THAT(table_errors("Rules: self_attack; otherwise standard,\n" + game), ElementsAre("table.rules-in-title"));
  EXPECT_THAT(table_errors("Amal salam,\nBadr salam,\nDana salam,\nHuda salam,\n" + game),
              ElementsAre("table.no-header", ""));
  EXPECT_THAT(table_errors("Rules:,self_attack\n" + game), ElementsAre("table.rules-in-title"));
  EXPECT_THAT(table_errors("القواعد,base_points=7\n" + game), ElementsAre("table.rules-in-title"));
  EXPECT_THAT(table_errors("red,Dana\ngreen,Huda\nblue,Amal\nyellow,Badr\n" + game),
              ElementsAre("table.seats-in-title"));
}

TEST(Spreadsheet, AScoreIsReadOrRefusedInWhateverCellItIs) {
  const std::string top = "player,action,name,points\nblue,seat,Amal,\nyellow,seat,Badr,\n";
  const auto with_points = [](const std::string& points, const std::string& rest) {
    std::string table = "player,action,name,points,rules\nblue,seat,Amal," + points + ",players=2\nyellow,seat,Badr\n";
    for (int turn = 0; turn < 6; ++turn) table += "blue,salam\nyellow,salam\n";
    return table + rest;
  };
  EXPECT_EQ(games_in(with_points("11", "")).at(0).result.at(0).points, 11);
  EXPECT_THAT(table_errors(with_points("99", "")), ElementsAre("table.score-on-seat"));
  EXPECT_EQ(games_in(with_points("0", "blue,result,,11\n")).at(0).result.size(), 1U);
  EXPECT_THAT(table_errors(top + "yellow,result,99,\n"), ElementsAre("table.score-astray"));
  EXPECT_THAT(table_errors(top + "yellow,result,Amal,9\n"), ElementsAre("table.other-name"));
}

TEST(Spreadsheet, SortedRowsAndTheTailOfAGameAccuseNobody) {
  const std::string header = "move,player,action\n";
  EXPECT_THAT(table_errors(header + "1,blue,salam\n3,red,salam\n2,yellow,salam\n"), ElementsAre("table.out-of-order"));
  EXPECT_THAT(table_errors(header + "1,blue,salam\n33,red,salam\n3,green,salam\n"), ElementsAre(""));
  EXPECT_THAT(table_errors(header + "1,blue,salam\n" + header + "2,yellow,salam\n"), ElementsAre("", "table.tail"));
  EXPECT_THAT(table_errors(header + "1,blue,salam\n" + header + "1,yellow,salam\n"), ElementsAre("", ""));
}

TEST(Spreadsheet, AHeadingMayHaveAQualifierAndAFooterIsNoGame) {
  for (const std::string game : {"Game No.", "Game #", "Match"}) {
    const std::vector<Game> games =
        games_in(game + ",اسم اللاعب,action,Card played\n1,blue,salam,red safw\n2,blue,salam,\nSigned: Omar\n");
    ASSERT_EQ(games.size(), 2U) << game;
    EXPECT_EQ(moves_of(games[0]), moves_of(sheet("blue salam red safw")));
  }
}

TEST(Spreadsheet, NamesArabicThatExcelHasLost) {
  EXPECT_THAT(table_errors("??????,??????\n??????,????\n"), ElementsAre("words.lost-arabic"));
  EXPECT_THAT(table_errors("player,action\n??????,????\n"), ElementsAre("words.lost-arabic"));
}

TEST(Spreadsheet, KeepsALineBreakInANote) {
  EXPECT_EQ(games_in("player,action,note\nblue,salam,\"one\r\ntwo, three\"\n").at(0).moves.at(0).note,
            "one\ntwo, three");
}

TEST(Spreadsheet, WritesAFormulaAsTextAfterAByteOrderMark) {
  Game game;
  game.seats[0].name = "=1+1";
  const std::string csv = log_of({game}, Format::Csv);
  EXPECT_TRUE(csv.starts_with("\xEF\xBB\xBF"));
  EXPECT_THAT(csv, HasSubstr(",'=1+1,"));
  // A real spreadsheet program keeps it as text, and it comes back.
  const TemporaryFolder folder;
  ASSERT_EQ(run({"ssconvert", folder.write("in.csv", csv), folder.path("out.xlsx")}).status, 0);
  EXPECT_EQ(games_in(read_file(folder.path("out.xlsx"))).at(0), game);
}

TEST(Workbook, SavedByGnumericHasTabsTitlesNumbersAndDates) {
  const TemporaryFolder folder;
  ASSERT_EQ(run({"ssconvert", "--export-type=Gnumeric_Excel:xlsx2", fixture("workbooks/two-tabs.gnumeric"),
                 folder.path("cup.xlsx")})
                .status,
            0);
  const std::vector<Game> games = games_in(read_file(folder.path("cup.xlsx")));
  ASSERT_EQ(games.size(), 2U);
  EXPECT_EQ(games[0].id + " " + games[0].date, "7 2026-03-14");
  EXPECT_EQ(moves_of(games[0]), moves_of(sheet("blue attack red\nblue hit base slot 2")));
  EXPECT_EQ(games[0].moves[1].line, 5U);
  EXPECT_EQ(moves_of(games[1]), moves_of(sheet("blue develop")));
}

TEST(Workbook, ReadsSharedInlineAndRichStrings) {
  const std::string tab =
      R"(<x:worksheet><x:row r="2"><x:c r="B2" t="s"><x:v>0</x:v></x:c><x:c t="inlineStr"><x:is><x:t>action</x:t></x:is></x:c><x:c t="str"><x:f>A1</x:f><x:v>note</x:v></x:c></x:row>)"
      R"(<x:row><x:c r="B3" t="inlineStr"><is><t>blue</t></is></x:c><x:c t="s"><x:v>1</x:v></x:c><x:c t="str"><x:v>a_x000A_b &amp; c</x:v></x:c></x:row></x:worksheet>)";
  const Game game =
      games_in(
          workbook_of(tab,
                      "<sst><si><r><t>pla</t></r><r><t>yer</t></r><rPh><t>x</t></rPh></si><si><t>salam</t></si></sst>"))
          .at(0);
  EXPECT_EQ(moves_of(game), moves_of(sheet("blue salam")));
  EXPECT_EQ(game.moves[0].note, "a\nb & c");
}

TEST(Workbook, RefusesWhatIsDamagedOrEndless) {
  const auto error = [](const std::string& bytes) { return ids_of(read_log(bytes).back().errors).at(0); };
  EXPECT_EQ(error(workbook_of("<a><row><c t=\"s\"><v>5</v></c></row></a>")), "workbook.damaged");
  EXPECT_EQ(error(workbook_of("<!DOCTYPE a [<!ENTITY b \"c\">]><a>&b;</a>")), "workbook.damaged");
  EXPECT_EQ(error(workbook_of("<a>").substr(0, 100)), "zip.damaged");
  EXPECT_EQ(error("\xD0\xCF\x11\xE0 and so on"), "file.old-office");
}

TEST(Spreadsheet, AMoveBelowAResultStartsAGameIfItsLabelsDo) {
  const auto rows = [](int table) {
    return fmt::format("1,{0},blue,salam,\n1,{0},blue,result,11\n1,{0},red,result,11\n", table);
  };
  const std::vector<LogEntry> games = read_log("game,table,player,action,points\n" + rows(1) + rows(2), "a.csv");
  ASSERT_EQ(games.size(), 2U);
  EXPECT_EQ(games[1].game.table, "2");
  EXPECT_EQ(read_log("game,table,player,action,points\n" + rows(1) + "1,1,yellow,salam,\n", "a.csv").size(), 1U);
}

}  // namespace
}  // namespace qalaa::test
