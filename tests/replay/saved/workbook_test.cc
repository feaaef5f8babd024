#include <fmt/format.h>

#include "replay/formats/open_log.h"
#include "replay/formats/workbook/number_format.h"
#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/testing.h"
#include "tests/support/zips.h"

namespace qalaa::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> rows_in(const std::string& path) {
  std::vector<std::string> texts;
  const std::unique_ptr<RowSource> rows = open_rows(open_file(path).value(), path).rows;
  for (Row row; rows->next(row);) texts.push_back(row.place().text);
  return texts;
}

// Cells are text, unless they are given as XML.
std::string row_of(std::initializer_list<std::string_view> cells) {
  std::string xml = "<row>";
  for (const std::string_view cell : cells)
    xml += cell.starts_with('<') ? std::string(cell) : fmt::format("<c t='inlineStr'><is><t>{}</t></is></c>", cell);
  return xml + "</row>";
}

LogEntry entry_of(const std::string& rows, const std::string& merge = "") {
  return read_log(workbook_of(fmt::format("<a>{}<mergeCell ref='{}'/></a>", rows, merge))).at(0);
}

TEST(Workbook, ShowsEachNumberAsLibreOfficeDoes) {
  const std::vector<std::string> shown = rows_in(fixture("workbooks/libreoffice-formats.csv"));
  ASSERT_EQ(shown.size(), 40U);
  EXPECT_THAT(rows_in(fixture("workbooks/libreoffice-formats.xlsx")), testing::ElementsAreArray(shown));
}

TEST(Workbook, SavedByLibreOfficeMeansWhatItShows) {
  const std::vector<LogEntry> entries = read_log(read_file(fixture("workbooks/libreoffice-cup.xlsx")));
  ASSERT_EQ(entries.size(), 5U);
  const Game& game = entries[0].game;
  EXPECT_EQ(game.id + " " + game.date + " " + game.seat(Colour::Red).name, "1.10 2026-03-14 دانة");
  EXPECT_EQ(moves_of(game), moves_of(sheet("blue attack red\nblue hit naqsh\nyellow salam")));
  EXPECT_THAT(game.result, ElementsAre(Claim{Colour::Blue, 11}));
  EXPECT_THAT(ids_of(entries[0].warnings), ElementsAre("workbook.hidden-tab", "workbook.hidden-cells"));
  EXPECT_THAT(ids_of(entries[1].errors), ElementsAre("workbook.struck"));
  EXPECT_THAT(ids_of(entries[2].errors), ElementsAre("workbook.struck"));
  EXPECT_THAT(ids_of(entries[3].errors), ElementsAre("workbook.error-cell"));
  EXPECT_THAT(entries[4].errors, IsEmpty());
  EXPECT_THAT(ids_of(entries[4].warnings), ElementsAre("table.total-left-out"));
}

TEST(Workbook, CountsDaysAsTheStandardSays) {
  const NumberFormat date = NumberFormat::built_in(14);
  EXPECT_EQ(date.shown(1, Epoch::From1900), "1900-01-01");
  EXPECT_EQ(date.shown(61, Epoch::From1900), "1900-03-01");
  EXPECT_EQ(date.shown(2'958'465, Epoch::From1900), "9999-12-31");
  EXPECT_EQ(date.shown(0, Epoch::From1904), "1904-01-01");
  EXPECT_EQ(date.shown(-1, Epoch::From1900), "-1");
  const LogEntry strict = entry_of(row_of({"player", "action", "date"}) +
                                   row_of({"blue", "salam", "<c t='d'><v>2026-03-14T18:00:00</v></c>"}));
  EXPECT_EQ(strict.game.date, "2026-03-14");
}

RC_GTEST_PROP(Workbook, AnyFormatCodeShowsABoundedText, (double number)) {
  const auto code = *rc::gen::container<std::string>(rc::gen::elementOf(std::string("0#?.,%;\"[]\\_*@$-/ymdhsEe+")));
  RC_ASSERT(NumberFormat(code).shown(number, Epoch::From1900).size() < 1000U);
}

TEST(Workbook, ReadsEveryColumn) {
  const LogEntry entry = entry_of(row_of({"player", "<c r='XFD1' t='str'><v>action</v></c>"}) +
                                  row_of({"blue", "<c r='IW2'><v>7</v></c>", "<c r='XFD2' t='str'><v>salam</v></c>"}));
  EXPECT_EQ(moves_of(entry.game), moves_of(sheet("blue salam")));
  EXPECT_THAT(ids_of(entry.warnings), testing::Contains("table.cell-left-out"));
}

TEST(Workbook, AMergeNeverMakesOrRepeatsAMove) {
  const std::string top = row_of({"player", "action", "card", "note"}) + row_of({"blue", "salam"});
  EXPECT_EQ(entry_of(top + row_of({"red", "develop"}), "A2:B3").game.moves.size(), 0U);
  const std::string both = "A2:A3'/><mergeCell ref='B2:B3";
  EXPECT_EQ(entry_of(top + row_of({"red", "develop"}), both).game.moves.size(), 1U);
  EXPECT_EQ(entry_of(top + row_of({"", "", "", "slowly"}), both).game.moves.size(), 1U);
  EXPECT_THAT(ids_of(entry_of(top + row_of({"", "", "red safw"}), both).errors), ElementsAre("workbook.merged-move"));
}

TEST(Workbook, AFlawSpoilsAGameOnlyWhereAVerdictRestsOnIt) {
  const std::string header = row_of({"player", "action", "card", "date"});
  const std::string_view error = "<c t='e'><f>A9</f><v>#REF!</v></c>";
  EXPECT_THAT(ids_of(entry_of(header + row_of({"blue", "salam", error})).errors), ElementsAre("workbook.error-cell"));
  const LogEntry dated = entry_of(header + row_of({"blue", "salam", "<c t='str'><f>\"\"</f><v/></c>", error}));
  EXPECT_THAT(dated.errors, IsEmpty());
  EXPECT_THAT(ids_of(dated.warnings), testing::Contains("workbook.label-left-out"));
}

TEST(Workbook, IsFoundByItsLinksAndAZeroThatAwaitsCalculationIsNoScore) {
  const std::string zip =
      zip_of({{"_rels/.rels", "<R><Relationship Id='a' Type='/officeDocument' Target='book.xml'/></R>"},
              {"book.xml", "<b><sheet name='One' sheetId='1' r:id='a'/><calcPr fullCalcOnLoad='1'/></b>"},
              {"_rels/book.xml.rels", "<R><Relationship Id='a' Target='one.xml'/></R>"},
              {"one.xml", "<a>" + row_of({"player", "action", "points"}) +
                              row_of({"blue", "result", "<c><f>5+6</f><v>0</v></c>"}) + "</a>"}});
  EXPECT_THAT(ids_of(read_log(zip).at(0).errors), ElementsAre("workbook.not-calculated"));
}

}  // namespace
}  // namespace qalaa::test
