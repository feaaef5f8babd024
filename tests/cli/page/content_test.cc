// What the report says, read from its markup.
#include <regex>

#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view four_seats = "blue: Amal\nyellow: Badr\nred: Dana\ngreen: Faris\n";

std::string whole_game(const std::string& id, std::string_view first_move = "blue develop",
                       std::string_view seats = four_seats) {
  std::string log = "game: " + id + "\n" + std::string(seats) + std::string(first_move) + "\n";
  for (std::size_t turn = 1; turn < 24; ++turn)
    log += std::array{"blue", "yellow", "red", "green"}.at(turn % 4) + std::string(" salam\n");
  return log;
}

std::string part_of(const std::string& page, const std::string& from, const std::string& to) {
  const std::size_t start = page.find(from);
  return start == std::string::npos ? "" : page.substr(start, page.find(to, start) - start);
}

std::string entry_of(const std::string& page, const std::string& anchor) {
  return part_of(page, "id=\"game=" + anchor + "\"", "</article>");
}

class ReportContent : public testing::Test {
 protected:
  std::string page(const std::string& flags = "", const std::string& decisions = "") const {
    const std::string decided = decisions.empty() ? "" : " --decisions " + folder.write("decided", decisions);
    const Ran ran = run_script("$qalaa report -o - " + folder.path("cup") + " " + flags + decided);
    EXPECT_THAT(ran.out, HasSubstr("</html>")) << ran.err;
    return ran.out;
  }

  const TemporaryFolder folder;
};

TEST_F(ReportContent, NamesAWinnerOnlyWhereTheStandingsDo) {
  folder.write("cup/a.txt", whole_game("plain") + whole_game("voided") + whole_game("given-up") + whole_game("twice"));
  folder.write("cup/b.txt", whole_game("twice", "blue gift red"));
  const std::string html = page("", "void voided: misdeal\nforfeit given-up Amal: left\n");
  EXPECT_THAT(entry_of(html, "plain"), HasSubstr("The win goes to Amal (blue)."));
  EXPECT_THAT(entry_of(html, "voided"), AllOf(HasSubstr("misdeal"), Not(HasSubstr("★")), Not(HasSubstr("goes to"))));
  EXPECT_THAT(entry_of(html, "given-up"), AllOf(HasSubstr("goes to Badr"), HasSubstr("by forfeit: Amal")));
  EXPECT_THAT(entry_of(html, "twice"), AllOf(HasSubstr("disagree from move 1"), Not(HasSubstr("goes to"))));
}

TEST_F(ReportContent, BlamesNobodyForTheTablesCount) {
  folder.write("cup/a.txt", whole_game("count") + "result: blue 13, yellow 11, red 12, green 11\n" +
                                whole_game("turn", "red salam"));
  EXPECT_THAT(part_of(entry_of(page(), "count"), "\"findings\"", "</ul>"),
              AllOf(HasSubstr("result"), Not(HasSubstr("Dana"))));
  EXPECT_THAT(part_of(entry_of(page(), "turn"), "\"findings\"", "</ul>"), HasSubstr("Dana (red), move 1"));
}

TEST_F(ReportContent, SaysWhereAnUnreadableGameIsAndSpellsAPlayerOneWay) {
  folder.write("cup/a.txt",
               whole_game("one") + whole_game("two", "blue develop", "blue: Amel\nyellow: B\nred: C\ngreen: D\n"));
  folder.write("cup/b.txt", whole_game("bad", "blue attack purple"));
  const std::string html = page("", "alias Amel = Amal: one player\n");
  EXPECT_THAT(entry_of(html, "bad"), AllOf(HasSubstr("b.txt"), HasSubstr("line 6"), HasSubstr("Faris")));
  EXPECT_THAT(part_of(html, "id=\"games\"", "</html>"), Not(HasSubstr("Amel")));
}

TEST_F(ReportContent, ForThePublicDependsOnNothingHidden) {
  const auto public_page = [this](const std::string& file, const std::vector<Game>& games) {
    std::filesystem::remove_all(folder.path("cup"));
    folder.write("cup/" + file, log_of(games));
    // A fingerprint is a digest of the whole record.
    return std::regex_replace(page("--public"), std::regex("<code[^<]*</code>"), "");
  };
  std::vector<Game> games = games_in(run_qalaa({"simulate", "--games", "6", "--to", "pb", "-o", "-"}).out);
  for (Game& game : games) game.moves.front().note = "a note";
  const std::string from_everything = public_page("whole.pb", games);
  EXPECT_THAT(page(), HasSubstr("a note"));
  for (Game& game : games) {
    hide_cards(game);
    game.moves.front().note.clear();
  }
  EXPECT_TRUE(public_page("hidden.pb", games) == from_everything);
}

TEST_F(ReportContent, ForThePublicKeepsSecretsOutOfFindingsAndDecisions) {
  const std::string hand = "hand blue: red kasr, red kasr, green kasr, green kasr, yellow kasr, yellow kasr\n";
  folder.write("cup/secret-a.txt",
               whole_game("held", hand + "yellow salam with red kasr") + "game: mended\nblue develop");
  folder.write("cup/secret-b.txt", whole_game("bad", "blue attack secret"));
  folder.write("cup/secret-c.docx", "PK");
  folder.write("cup/secret-d.txt", "blue salam # secret");
  const std::string decisions =
      "void secret-c.docx@1: a poster\nreplace mended 1 \"blue salam with green safw\": misheard\n";
  EXPECT_THAT(page("", decisions), AllOf(HasSubstr("secret-b"), HasSubstr("red Kasr"), HasSubstr("green safw")));
  const std::string html = page("--public", decisions);
  EXPECT_THAT(html, AllOf(HasSubstr("a poster"), HasSubstr("misheard"), HasSubstr("pending: illegal")));
  for (const char* secret : {"secret", "Kasr arm", "green safw", "Safw arm"})
    EXPECT_EQ(html.find(secret), std::string::npos) << secret;
}

TEST_F(ReportContent, ShowsATournamentsRoundsByesAndAwaitedTables) {
  const std::string cup = folder.path("cup");
  const std::string players = folder.write("players.txt", "Amal\nBadr\nDana\nFaris\nHuda\nJamal\nKarim\nLayla\nMona\n");
  ASSERT_EQ(run_qalaa({"init", cup, "--players", players, "--name", "Spring Cup", "--results-only"}).status, 0);
  const std::string bye = qalaa_json({"pair", cup})["byes"][0];
  folder.write("cup/logs/one.txt", "game: r1-t1\nresult: blue 13, yellow 11, red 11, green 9\n");
  const std::string html = page();
  EXPECT_THAT(html, AllOf(HasSubstr("<title>Spring Cup"), HasSubstr("<h3>Round 1</h3>"), HasSubstr("Bye: " + bye)));
  EXPECT_THAT(entry_of(html, "r1-t1"), HasSubstr("unverified"));
  EXPECT_THAT(entry_of(html, "r1-t2"), HasSubstr("no log yet"));
  EXPECT_THAT(part_of(html, "id=\"standings\"", "</table>"),
              AllOf(HasSubstr(">1*<"), HasSubstr(">…<"), HasSubstr(">bye<")));
}

}  // namespace
}  // namespace qalaa::test
