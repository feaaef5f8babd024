// What the report says, read from its data and its plain page. tests/web/report.test.js has it in a browser.
#include <regex>

#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using nlohmann::json;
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

std::string between(const std::string& page, const std::string& from, const std::string& to) {
  const std::size_t start = page.find(from);
  if (start == std::string::npos) ADD_FAILURE() << "The page has no " << from;
  return start == std::string::npos ? "" : page.substr(start + from.size(), page.find(to, start) - start - from.size());
}

std::string entry_of(const std::string& page, const std::string& anchor) {
  return between(page, "id=\"game=" + anchor + "\">", "</article>");
}

json data_of(const std::string& page) { return json::parse(between(page, R"(id="data">)", "</script>")); }

// All that depends on the tournament: the script has the game's own words.
std::string content_of(const std::string& page) { return between(page, "<body>", "<!-- Preact"); }

class Report : public testing::Test {
 protected:
  std::string page(const std::string& flags = "", const std::string& decisions = "") const {
    const std::string decided = decisions.empty() ? "" : " --decisions " + folder.write("decided", decisions);
    const Ran ran = run_script("$qalaa report -o - " + folder.path("cup") + " " + flags + decided);
    EXPECT_THAT(ran.out, HasSubstr("</html>")) << ran.err;
    return ran.out;
  }

  // It has one round, with one table played and one awaited. Gives the player with the bye.
  std::string start(const std::string& name, const std::string& title) const {
    const std::string players = folder.write("list.txt", "Amal\nBadr\nDana\nFaris\nHuda\nJamal\nKarim\nLayla\nMona\n");
    EXPECT_EQ(run_qalaa({"init", folder.path(name), "--players", players, "--name", title}).status, 0);
    std::string bye = qalaa_json({"pair", folder.path(name)})["byes"][0];
    folder.write(name + "/logs/one.txt", whole_game("r1-t1", "blue develop", ""));
    return bye;
  }

  const TemporaryFolder folder;
};

TEST_F(Report, NamesAWinnerOnlyWhereTheStandingsDo) {
  folder.write("cup/a.txt", whole_game("plain") + whole_game("voided") + whole_game("given-up") + whole_game("twice"));
  folder.write("cup/b.txt", whole_game("twice", "blue gift red"));
  const std::string html = page("", "void voided: misdeal\nforfeit given-up Amal: left\n");
  EXPECT_THAT(entry_of(html, "plain"), HasSubstr("Amal wins"));
  EXPECT_THAT(entry_of(html, "voided"), AllOf(HasSubstr("misdeal"), Not(HasSubstr(" wins"))));
  EXPECT_THAT(entry_of(html, "given-up"), AllOf(HasSubstr("left"), Not(HasSubstr("Amal wins"))));
  EXPECT_THAT(entry_of(html, "twice"), AllOf(HasSubstr("disagree from move 1"), Not(HasSubstr(" wins"))));
}

TEST_F(Report, BlamesNobodyForTheTablesCount) {
  folder.write("cup/a.txt", whole_game("count") + "result: blue 13, yellow 11, red 12, green 11\n" +
                                whole_game("turn", "red salam"));
  const std::string html = page();
  EXPECT_THAT(between(entry_of(html, "count"), "<b>", "</b>"), AllOf(HasSubstr("result"), Not(HasSubstr("Dana"))));
  EXPECT_THAT(between(entry_of(html, "turn"), "<b>", "</b>"), HasSubstr("Dana (red), move 1"));
}

TEST_F(Report, CountsDeedsOnlyInGamesThatCount) {
  folder.write("cup/a.txt", whole_game("one", "blue attack red") + whole_game("two", "blue attack red") +
                                whole_game("three", "blue gift red") +
                                whole_game("four", "blue gift red\nblue gift red"));
  json amal;
  const json data = data_of(page("", "accept one: late\nstrike four 2: written twice\n"));
  for (const json& player : data["standings"]["players"]) amal = player["name"] == "Amal" ? player["figures"] : amal;
  EXPECT_EQ(amal, json({{"attack", 1}, {"defend", 0}, {"truce", 0}, {"gift", 2}, {"foul", 1}}));
}

TEST_F(Report, SaysWhereAnUnreadableGameIsAndSpellsAPlayerOneWay) {
  folder.write("cup/a.txt",
               whole_game("one") + whole_game("two", "blue develop", "blue: Amel\nyellow: B\nred: C\ngreen: D\n"));
  folder.write("cup/b.txt", whole_game("bad", "blue attack purple"));
  const std::string alias = "alias Amel = Amal: one player\n";
  EXPECT_THAT(entry_of(page("", alias), "bad"), AllOf(HasSubstr("b.txt"), HasSubstr("line 6")));
  EXPECT_THAT(content_of(page("--public", alias)), AllOf(HasSubstr("Amal (blue)"), Not(HasSubstr("Amel"))));
}

TEST_F(Report, ForThePublicDependsOnNothingHidden) {
  const auto public_page = [this](const std::string& file, const std::vector<Game>& games) {
    std::filesystem::remove_all(folder.path("cup"));
    folder.write("cup/" + file, log_of(games));
    // A fingerprint is a digest of the whole record.
    return std::regex_replace(content_of(page("--public")), std::regex(R"((\w{5}-){3}\w{5})"), "");
  };
  std::vector<Game> games = games_in(run_qalaa({"simulate", "--games", "3", "--to", "pb", "-o", "-"}).out);
  for (Game& game : games) game.moves.front().note = "a note";
  const std::string from_everything = public_page("whole.pb", games);
  EXPECT_THAT(page(), HasSubstr("a note"));
  for (Game& game : games) {
    hide_cards(game);
    game.moves.front().note.clear();
  }
  EXPECT_TRUE(public_page("hidden.pb", games) == from_everything);
}

TEST_F(Report, ForThePublicKeepsSecretsOutOfFindingsAndDecisions) {
  const std::string hand = "hand blue: red kasr, red kasr, green kasr, green kasr, yellow kasr, yellow kasr\n";
  folder.write("cup/secret-a.txt",
               whole_game("held", hand + "yellow salam with red kasr") + "game: mended\nblue develop");
  folder.write("cup/secret-b.txt", whole_game("bad", "blue attack secret"));
  folder.write("cup/secret-c.docx", "PK");
  folder.write("cup/secret-d.txt", "blue salam # secret");
  const std::string decisions =
      "void secret-c.docx@1: a secret\nreplace mended 1 \"blue salam with green safw\": misheard\n";
  EXPECT_THAT(content_of(page("", decisions)),
              AllOf(HasSubstr("secret-b"), HasSubstr("red Kasr"), HasSubstr("green safw"), HasSubstr("misheard")));
  const std::string html = content_of(page("--public", decisions));
  EXPECT_THAT(html, AllOf(HasSubstr("card-not-held"), HasSubstr("corrected by the arbiter")));
  for (const char* secret : {"secret", "misheard", "Kasr arm", "kasr arm", "green safw", "Safw arm"})
    EXPECT_EQ(html.find(secret), std::string::npos) << secret;
}

TEST_F(Report, ShowsATournamentsRoundsByesAndAwaitedTables) {
  const std::string bye = start("cup", "Spring Cup");
  const std::string html = page();
  EXPECT_THAT(html, AllOf(HasSubstr("<title>Spring Cup"), HasSubstr("Provisional"), HasSubstr("Bye: " + bye)));
  const json round = data_of(html)["rounds"][0];
  EXPECT_EQ(round["heading"], "Round 1");
  EXPECT_EQ(round["games"][0]["status"], "counted");
  EXPECT_EQ(round["games"][1]["status"], "missing");
}

TEST_F(Report, OfASeasonKeepsEachTournamentsGamesApart) {
  start("cup", "Spring");
  start("later", "Summer");
  const json data = data_of(page(folder.path("later") + " --public"));
  ASSERT_EQ(data["rounds"].size(), 2U);
  EXPECT_EQ(data["rounds"][1]["heading"], "Summer, Round 1");
  EXPECT_NE(data["rounds"][0]["games"][0]["anchor"], data["rounds"][1]["games"][0]["anchor"]);
  EXPECT_EQ(data["standings"]["players"].size(), 9U);
}

}  // namespace
}  // namespace qalaa::test
