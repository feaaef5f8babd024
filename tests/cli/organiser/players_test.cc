#include "replay/tournament/changes/entries.h"
#include "replay/tournament/draw/players_file.h"
#include "tests/cli/organiser/small_cup.h"
#include "tests/support/zips.h"

namespace qalaa::test {
namespace {

// The names that were read, or the message and its line.
std::string listed_in(const std::string& bytes, const std::string& name = "list.txt", const ListOptions& options = {}) {
  std::vector<Problem> warnings;
  const Result<PlayersFile> file =
      read_players(rows_of({Input::from_bytes(bytes), name}, {}, warnings).value(), name, options);
  if (!file) return fmt::format("{} {}", file.error().id.key, file.error().place.line);
  std::string names;
  for (const ListedPlayer& player : file->players.all())
    names += player.name + (player.club.empty() ? "" : "@" + player.club) + "|";
  return names;
}

TEST(ListOfPlayers, IsReadAsPeopleSaveIt) {
  for (const std::string list : {
           "Amal\nBadr\nهدى\n",
           "\xEF\xBB\xBF Amal \r\n\r\nBadr\r\nهدى",
           "1. Amal\n2) Badr\n٣- هدى\n4.\n",
           "Friday night\n1 Amal\n2 Badr\n3 هدى\n",
           "Spring Cup 2026\nAmal\nBadr\nهدى\n",
           "المشاركون:\n• Amal\n- Badr\n* هدى\n",
           "Players\n\nNo.;Name;Paid\n1;Amal;yes\n2;Badr;no\n3;هدى;\n4;;\n",
           "sep=;\nم;الاسم\n1;Amal\n2;Badr\n3;هدى\n",
           "م،الاسم\n1،*Amal*\n2، **Badr**\n3؛هدى\n",
           "1\tAmal\n2\tBadr\n3\tهدى\n",
           "Amal\nBadr\n\xE5\xCF\xEC\n",
       }) {
    EXPECT_EQ(listed_in(list), "Amal|Badr|هدى|") << list;
  }
  EXPECT_EQ(listed_in("Club,First name,Last name\nFalcons,Amal,Hassan\n,Badr,\n", "a.csv"),
            "Amal Hassan@Falcons|Badr|");
  EXPECT_EQ(listed_in("Player 1\nPlayer 2\n50 Cent\n"), "Player 1|Player 2|50 Cent|");
  const auto row = [](int number, const char* text) {
    return fmt::format(R"(<row r="{0}"><c r="B{0}" t="inlineStr"><is><t>{1}</t></is></c></row>)", number, text);
  };
  EXPECT_EQ(listed_in(workbook_of("<worksheet><sheetData>" + row(2, "Name") + row(3, "Amal") + row(4, "هدى") +
                                  "</sheetData></worksheet>"),
                      "a.xlsx"),
            "Amal|هدى|");
}

TEST(ListOfPlayers, AMistakeIsRefusedWithItsLine) {
  EXPECT_EQ(listed_in("أسامة\nBadr\nاسامه\n"), "players.twice 3");
  EXPECT_EQ(listed_in("name,aliases\nAmal,\nBadr,amal\n"), "players.twice 3");
  EXPECT_EQ(listed_in("name,club\nAmal,\n,Falcons\n"), "players.no-name 3");
  EXPECT_EQ(listed_in("Amal,Falcons\nBadr,Oryx\n", "a.csv"), "players.no-heading 1");
  EXPECT_EQ(listed_in("Amal\n????\n"), "words.lost-arabic 2");
  EXPECT_EQ(listed_in("name\n"), "players.none 0");
}

TEST(ListOfPlayers, ARowAboveTheHeadingThatMayBeAPlayerIsNeverLeftOut) {
  EXPECT_EQ(listed_in("Amal\nname\nZaid\n"), "players.title-or-name 1");
  const std::string sorted = "Amal,Oryx\nBadr,\nname,club\nZaid,Oryx\n";
  EXPECT_EQ(listed_in(sorted, "a.csv"), "players.title-or-name 1");
  EXPECT_EQ(listed_in(sorted, "a.csv", {.is_stored = true}), "Amal@Oryx|Badr|Zaid@Oryx|");
  EXPECT_EQ(listed_in("Friday night\nname,club\nZaid,Oryx\n", "a.csv"), "Zaid@Oryx|");
  EXPECT_EQ(listed_in("Amal,\nname,club\nZaid,Oryx\n", "a.csv", {.is_stored = true}), "Amal|Zaid@Oryx|");
  EXPECT_EQ(listed_in("Amal (Oryx Club)\nBadr\n"), "players.title-or-name 1");
  EXPECT_EQ(listed_in("Spring Cup\nOryx Club\n14 March 2026\nBadr\n"), "Badr|");
  EXPECT_EQ(listed_in("Amal\nWaiting list:\nBadr\n"), "players.label 2");
  EXPECT_EQ(listed_in("أسماء\nZaid\n"), "أسماء|Zaid|");
  EXPECT_EQ(listed_in("Amal\n\nBadr\nDana\nHuda\nZaid\n"), "players.title-or-name 1");
  EXPECT_EQ(listed_in("# 1 Amal\n# 2 Badr\n# a remark\n"), "Amal|Badr|");
  EXPECT_EQ(listed_in("name,club,name,club\nAmal,,Badr,\n", "a.csv"), "players.two-lists 1");
}

TEST(ListOfPlayers, AFormsOwnHeadingsAreNamedAndNamesakesGoByTheirClubs) {
  const std::string form =
      "Timestamp,What do we call you?,Who do you play for?\n1/2/2026,Ali,Oryx\n1/3/2026,Ali,Falcons\n";
  EXPECT_EQ(listed_in(form, "a.csv"), "players.no-heading 1");
  EXPECT_EQ(listed_in(form, "a.csv", {"what do we call you?", "Who do you play for?"}),
            "Ali (Oryx)@Oryx|Ali (Falcons)@Falcons|");
  EXPECT_EQ(listed_in(form, "a.csv", {"Nickname"}), "players.no-such-column 0");
  EXPECT_EQ(listed_in("name,club\nAli,Oryx\nAli,Falcons\n", "a.csv", {.is_stored = true}),
            "Ali (Oryx)@Oryx|Ali (Falcons)@Falcons|");
  EXPECT_EQ(listed_in("name,team,club,nickname\nAli,1,Oryx,-\n", "a.csv"), "Ali@Oryx|");
}

TEST_F(SmallCup, ALateNamesakeNeverTakesOverAnEarlierPlayersGames) {
  start();
  const std::string list =
      "name,club\nAmal Hassan\nBadr,Oryx\nDana\nFaris\nHuda\nOmar Ali\nOmar Saleh\nعبد الله\nZaid\n";
  log("a.txt", played_game(seat_lines("r1-t1", {"Amal", "Badr", "Dana", "Faris"})));
  folder.write("cup/players.csv", list + "Badr\n");
  EXPECT_THAT(run_qalaa({"standings", cup}).err, HasSubstr("already listed, on line 3"));
  folder.write("cup/players.csv", list + "Amal\nDana,Pearl\n");
  for (const auto& [name, games] : {std::pair("Amal Hassan", 1), {"Amal", 0}, {"Dana", 1}, {"Dana (Pearl)", 0}})
    EXPECT_EQ(row(name)["games"], games) << name;
}

TEST_F(SmallCup, AddingAPlayerKeepsTheOrganisersOwnColumns) {
  start();
  folder.write("cup/rounds/round-1.csv", "1,Amal,Badr\n");
  folder.write("cup/players.csv", "Phone;Name;Club\n\"0555\";Amal\n;Badr;Falcons");
  ASSERT_TRUE(add_player(live, "=Lina", "Oryx"));
  EXPECT_EQ(add_player(live, "AMAL").error().id, "players.twice"_msg);
  EXPECT_EQ(add_player(live, "Badr", "Oryx")->name, "Badr (Oryx)");
  EXPECT_EQ(read_file(cup + "/players.csv"),
            "Phone;Name;Club\n\"0555\";Amal\n;Badr;Falcons\r\n;'=Lina;Oryx\r\n;Badr (Oryx);Oryx\r\n");
  EXPECT_EQ(row("=Lina")["club"], "Oryx");
}

TEST(ListOfPlayers, ASecondPlayerInARowIsNeverLeftOut) {
  EXPECT_EQ(listed_in("Players:\nAmal\nDana, Faris\n"), "players.no-heading 3");
  EXPECT_EQ(listed_in("الأسماء:\nأمل\nدانة، فارس\n"), "players.no-heading 3");
  EXPECT_EQ(listed_in("اللاعبون,اللاعبات\nبدر,أمل\n", "a.csv"), "players.two-lists 1");
  EXPECT_EQ(listed_in("Name,Club,,name,club\nAmal,A,,Huda,A\n", "a.csv"), "players.two-lists 1");
  EXPECT_EQ(listed_in("Players,Spring Cup\nName,Club\nAmal,A\n", "a.csv"), "Amal@A|");
  EXPECT_EQ(listed_in("Player,Name\n1,Amal\n", "a.csv"), "Amal|");
  EXPECT_EQ(listed_in("Name,Role\nAmal,Player\nBadr,Player\n", "a.csv"), "Amal|Badr|");
}

TEST(ListOfPlayers, AnEncodingThatIsAssumedIsWarnedOf) {
  std::vector<Problem> warnings;
  ASSERT_TRUE(rows_of({Input::from_bytes("Amal\n\xE5\xCF\xEC\n"), "a.txt"}, {}, warnings));
  EXPECT_EQ(warnings.size(), 1U);
}

TEST(ListOfPlayers, ASecondTabOrACellUnderNoHeadingIsNeverLeftOut) {
  const auto tab_under = [](const std::string& first) {
    return R"(<worksheet><sheetData><row r="1"><c r="A1" t="inlineStr"><is><t>)" + first +
           R"(</t></is></c></row><row r="2"><c r="A2" t="inlineStr"><is><t>Amal</t></is></c></row></sheetData></worksheet>)";
  };
  const auto listed_under = [&tab_under](const std::string& first, const std::string& second) {
    return listed_in(
        zip_of({{"xl/workbook.xml",
                 R"(<workbook><sheets><sheet name="A" r:id="a"/><sheet name="B" r:id="b"/></sheets></workbook>)"},
                {"xl/_rels/workbook.xml.rels",
                 R"(<R><Relationship Id="a" Target="a.xml"/><Relationship Id="b" Target="b.xml"/></R>)"},
                {"xl/a.xml", tab_under(first)},
                {"xl/b.xml", tab_under(second)}}),
        "a.xlsx");
  };
  EXPECT_EQ(listed_under("Badr", "Huda"), "players.two-tabs 1");
  EXPECT_EQ(listed_under("Name", "Name"), "players.two-tabs 1");
  EXPECT_EQ(listed_under("Who brings tea", "Name"), "Amal|");
  const std::string list = "Name,Club\nAmal,Oryx\nBadr,,Huda\n";
  EXPECT_EQ(listed_in(list, "a.csv"), "players.stray-cell 3");
  EXPECT_EQ(listed_in(list, "a.csv", {"Name"}), "players.stray-cell 3");
  EXPECT_EQ(listed_in(list, "a.csv", {.is_stored = true}), "Amal@Oryx|Badr|");
  EXPECT_EQ(listed_in(",Name\n1,Amal\n", "a.csv"), "Amal|");
}

}  // namespace
}  // namespace qalaa::test
