#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using testing::ElementsAre;

std::vector<std::string> first_errors(const std::string& csv) {
  std::vector<std::string> errors;
  for (const LogEntry& entry : read_log(csv, "table.csv"))
    errors.push_back(entry.readable() ? "" : ids_of(entry.errors).front());
  return errors;
}

TEST(Csv, AQuotedCellMayHaveLinesInAnyColumn) {
  EXPECT_EQ(games_in("note,player,action\n\"one\n\ntwo \"\"2\"\"\",blue,salam\n").at(0).moves.at(0).note,
            "one\n\ntwo \"2\"");
  EXPECT_EQ(games_in("game,player,action,note\na,blue,salam,\"first said\nred,attack\"\n").at(0).moves.size(), 1U);
}

TEST(Csv, StrayQuotesNeverSwallowARow) {
  for (const std::string rows :
       {"a,blue,salam,\"\na,yellow,salam,\"\n", "a,\",salam,\na,\",salam,\n",
        "a,blue,salam,\"oops\na,yellow,salam,5 inch\"\n", "a,blue,salam,\"oops\n,red,salam\n",
        "a,blue,result,\"oops\na,yellow,result,\"fine\"\n", "a,\"blue,salam,\na,\"red\",salam,\n"}) {
    EXPECT_THAT(first_errors("game,player,action,note\n" + rows + "b,blue,salam,\n"),
                ElementsAre("table.open-quote", ""))
        << rows;
  }
}

TEST(Csv, ADittoMarkThatASpreadsheetSavedIsTheGameAbove) {
  EXPECT_EQ(games_in("game,player,action\na,blue,salam\n\"\"\"\",yellow,salam\n〃,red,salam\n").at(0).moves.size(), 3U);
}

TEST(Csv, ATotalIsLeftOutWithAWarning) {
  for (const std::string total : {"Total,,,11", ",TOTAL:,,11", ",,Grand total,11", "a Total,1,1,11", "المجموع,,,١١"}) {
    const std::vector<LogEntry> entries = read_log("game,player,action,points\na,blue,result,11\n" + total + "\n");
    ASSERT_EQ(entries.size(), 1U) << total;
    EXPECT_TRUE(entries[0].readable()) << total;
    EXPECT_THAT(ids_of(entries[0].warnings), ElementsAre("table.total-left-out")) << total;
  }
  EXPECT_THAT(first_errors("game,player,action,points\nTotal,blue,salm,\n"),
              ElementsAre(testing::StartsWith("words.")));
}

TEST(Csv, ScoresAndTargetsThatStandInTheWrongPlaceAreNotLostInSilence) {
  const auto warnings = [](const std::string& csv) { return ids_of(read_log(csv, "table.csv").at(0).warnings); };
  for (const std::string title : {"Final scores\nblue,11\n", "game,rules\na,teams\n"})
    EXPECT_THAT(warnings(title + "player,action\nblue,salam\n"), testing::Contains("table.scores-in-title")) << title;
  EXPECT_THAT(warnings("player,action,points\nblue,salam,15\n"), testing::Contains("table.points-on-move"));
  const std::string header = "player,action,card,name\n";
  EXPECT_THAT(first_errors(header + "blue,attack,green safw,red\n"), ElementsAre("table.target-in-name"));
  EXPECT_THAT(first_errors(header + "blue,attack,green safw,blue\n"), ElementsAre(""));
}

TEST(Csv, ALooseWordAsksWhereItWouldAccuse) {
  std::string salams;
  for (int round = 0; round < 5; ++round) salams += "blue,salam\nyellow,salam\nred,salam\ngreen,salam\n";
  const std::string rest = "yellow,salam\nred,salam\ngreen,salam\n" + salams;
  EXPECT_THAT(first_errors("player,action\nblue,passes\n" + rest), ElementsAre("told.loose-action"));
  EXPECT_THAT(first_errors("player,action\nblue,passes\nblue,salam\n" + rest), ElementsAre(""));
  EXPECT_THAT(first_errors("player,action\nblue,pass\n" + rest), ElementsAre(""));
}

RC_GTEST_PROP(Csv, HoldsTablesOfAnySizeWithOrWithoutIds, ()) {
  std::vector<Game> games(3);
  for (Game& game : games) {
    game.id = one_in(2) ? "" : "a";
    std::ranges::rotate(game.seats, game.seats.begin() + static_cast<std::ptrdiff_t>(any_index(4)));
    game.seats.resize(2 + any_index(3));
    game.rules.set_up.players = static_cast<decltype(game.rules.set_up.players)>(game.seats.size());
    for (const Seat& seat : game.seats) game.moves.push_back({.move = {seat.colour, Action::Salam}});
  }
  RC_ASSERT(games_in(log_of(games, Format::Csv, one_in(2) ? Language::Arabic : Language::English)) == games);
}

}  // namespace
}  // namespace qalaa::test
