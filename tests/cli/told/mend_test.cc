#include <regex>

#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using testing::HasSubstr;

// A whole game whose first round is given.
std::string game_opening(const std::string& round) {
  std::string text = "Tom blue, Sara yellow, Ben red, Mei green\n" + round;
  for (int left = 5; left > 0; --left) text += "Tom, Sara, Ben and Mei discard\n";
  return text;
}

TEST(Mend, TakesANumberChatterOrAMoveAndKeepsTheOriginal) {
  const TemporaryFolder folder;
  const std::string original = game_opening("Tom flurbs\nSara yawns\nSara zorps\nBen builds\nMei builds\n");
  const std::string log = folder.write("chat.txt", original);
  const Ran ran =
      run_qalaa({"mend", log, "-o", folder.path("clean.txt")}, "9\nhelp\nundo\nTom builds\nchatter\nSara salam\n");
  EXPECT_EQ(ran.status, 0) << ran.out << ran.err;
  EXPECT_THAT(ran.out, HasSubstr("no reading with that number"));
  EXPECT_EQ(read_file(log), original);
  EXPECT_THAT(read_file(folder.path("clean.txt")), HasSubstr("# 2| Tom flurbs\n1. blue develop\n"));
  EXPECT_EQ(run_qalaa({"verify", folder.path("clean.txt")}).status, 0);
  EXPECT_EQ(run_qalaa({"mend", log, "-o", log}).status, 2);
  EXPECT_THAT(run_qalaa({"mend", log, "-o", folder.path("b.txt")}, "quit\nTom builds\n").out, HasSubstr("answered: 0"));
  EXPECT_THAT(run_qalaa({"mend", log, "-o", folder.path("b.xlsx")}).err, HasSubstr("end its name in"));
}

TEST(Mend, ACorrectionThatIsConfirmedStillReplacesTheLineAbove) {
  const TemporaryFolder folder;
  const std::string log =
      folder.write("chat.txt", "Tom blue, Sara yellow, Ben red, Mei green\nTom attacks Sara, takes a naqsh\n*safw\n");
  const Ran ran = run_qalaa({"mend", log, "-o", folder.path("clean.txt")}, "1\n");
  EXPECT_EQ(ran.status, 0) << ran.out << ran.err;
  EXPECT_THAT(read_file(folder.path("clean.txt")), HasSubstr("2. blue hit, yellow safw foot"));
  EXPECT_THAT(run_qalaa({"verify", folder.path("clean.txt")}).out, HasSubstr("1 unfinished"));
}

TEST(Mend, JoinsTheHalvesOfAGameOnceTheHeadingBetweenThemIsCalledChatter) {
  const TemporaryFolder folder;
  const std::string log = folder.write(
      "chat.txt", game_opening("Tom salam\nSara salam\nGame: paused for 5 minutes\nBen salam\nMei salam\n"));
  const Ran ran = run_qalaa({"mend", log, "-o", folder.path("clean.txt")}, "chatter\n");
  EXPECT_EQ(ran.status, 0) << ran.out << ran.err;
  EXPECT_THAT(read_file(folder.path("clean.txt")), HasSubstr("# 4| Game: paused for 5 minutes\n"));
  EXPECT_THAT(run_qalaa({"verify", folder.path("clean.txt")}).out, HasSubstr("1 game: 1 legal"));
}

TEST(Mend, CutsTwoGamesApartWhereAnAnswerPutsAHeading) {
  const TemporaryFolder folder;
  const std::string game = game_opening("Tom, Sara, Ben and Mei discard\n");
  const std::string log = folder.write("chat.txt", game + game);
  const Ran ran = run_qalaa({"mend", log, "-o", folder.path("clean.txt")}, "+game: two\n");
  EXPECT_EQ(ran.status, 0) << ran.out << ran.err;
  EXPECT_THAT(run_qalaa({"verify", folder.path("clean.txt")}).out, HasSubstr("2 games: 2 legal"));
}

TEST(Mend, AnAnswerReplacesOneSentenceAndKeepsTheSeatsAndTheRestOfItsLine) {
  const TemporaryFolder folder;
  const std::string seats = "The order was Mei (green), Ben (red), Sara (yellow), Tom (blue). ";
  for (const auto& [moves, answer] : {std::pair("Mei builds. Ben flurbs. Sara builds.\n", "Ben salam\n"),
                                      std::pair("Mei flurbs\nBen salam\nSara builds\n", "Mei builds\n")}) {
    const std::string log = folder.write("mail.txt", seats + moves);
    const Ran ran = run_qalaa({"mend", log, "-o", "-"}, answer);
    EXPECT_EQ(ran.status, 0) << ran.err;
    EXPECT_THAT(ran.err, testing::Not(HasSubstr("The order was")));
    EXPECT_THAT(ran.out, HasSubstr("seat green: Mei\nseat red: Ben\n"));
    for (const char* move : {"1. green develop", "2. red salam", "3. yellow develop"})
      EXPECT_THAT(ran.out, HasSubstr(move));
  }
}

TEST(Mend, RemembersANewWordForEveryCommand) {
  const TemporaryFolder folder;
  const std::string log =
      folder.write("chat.txt", game_opening("Tom flurbs Sara\nSara flurbs Tom\nBen builds\nMei builds\n"));
  const std::string words = folder.path("words.txt");
  const Ran ran = run_qalaa({"mend", log, "-o", folder.path("clean.txt"), "--words", words}, "1\nyes\n");
  EXPECT_EQ(ran.status, 0) << ran.out << ran.err;
  EXPECT_EQ(read_file(words), "flurbs = gift\n");
  EXPECT_EQ(run_qalaa({"verify", log, "--words", words}).status, 0);
  EXPECT_EQ(run_qalaa({"verify", log}).status, 2);
  EXPECT_THAT(run_qalaa({"verify", log, "--words", folder.write("bad.txt", "\nzap = zop")}).err,
              HasSubstr("bad.txt, line 2"));
}

TEST(Mend, ALooseWordIsSettledEitherWay) {
  const TemporaryFolder folder;
  const std::string log = folder.write("chat.txt", game_opening("Tom passes\nSara builds\nBen builds\nMei builds\n"));
  for (const auto& [answer, status] : {std::pair("1\n", 1), std::pair("2\n", 0)}) {
    EXPECT_EQ(run_qalaa({"mend", log, "-o", folder.path("clean.txt"), "--force"}, answer).status, 0);
    EXPECT_EQ(run_qalaa({"verify", folder.path("clean.txt")}).status, status);
  }
}

TEST(Mend, GoesOnFromItsAnswersAndKeepsAFinishedCopy) {
  const TemporaryFolder folder;
  const std::string log = folder.write("chat.txt", game_opening("Tom flurbs\nSara zorps\nBen builds\nMei builds\n"));
  const std::vector<std::string> call{"mend", log, "-o", folder.path("clean.txt")};
  EXPECT_EQ(run_qalaa(call, "Tom builds\n").status, 2);
  const Ran second = run_qalaa(call, "Sara salam\n");
  EXPECT_EQ(second.status, 0) << second.out << second.err;
  EXPECT_THAT(second.out, testing::Not(HasSubstr("flurbs")));
  const std::string finished = read_file(folder.path("clean.txt"));
  EXPECT_EQ(run_qalaa(call).status, 0);
  EXPECT_EQ(read_file(folder.path("clean.txt")), finished);

  const std::string other = folder.write("other/chat.txt", game_opening("Tom salam\n"));
  EXPECT_THAT(run_qalaa({"mend", other, "-o", folder.path("clean.txt")}).err, HasSubstr("--force"));

  folder.write("clean.txt", "event: Cup\n" + finished);
  EXPECT_THAT(run_qalaa(call).err, HasSubstr("--force"));
  EXPECT_EQ(read_file(folder.path("clean.txt")), "event: Cup\n" + finished);
}

TEST(Mend, LosesNothingWhenTheAnswersRunOut) {
  const TemporaryFolder folder;
  const Ran ran = run_qalaa({"mend", folder.write("chat.txt", game_opening("Tom flurbs\n")), "-o", "-"});
  EXPECT_EQ(ran.status, 2);
  EXPECT_EQ(ran.out, "game:\n" + game_opening("Tom flurbs\n") + "\n");
}

TEST(PaperForm, IsReadWhenTypedUpAsItStands) {
  for (const std::string language : {"en", "ar"}) {
    const TemporaryFolder folder;
    ASSERT_EQ(run_qalaa({"template", "--lang", language, "--set", "players=2", "-o", folder.path("form.html")}).status,
              0);
    std::string page = read_file(folder.path("form.html"));
    page = page.substr(page.find("<body>"));
    const auto write = [&page](const std::string& after, const std::string& words) {
      page = std::regex_replace(page, std::regex(after), "$&" + words, std::regex_constants::format_first_only);
    };
    write("colour\">(?=<)", "red");
    write("colour\">(?=<)", "blue");
    write(">1\\. ", "red attack blue");
    write(">2\\. ", "blue defend");
    page = std::regex_replace(std::regex_replace(page, std::regex("</p>|</h1>"), "\n"), std::regex("<[^>]*>"), "");
    const Game game = games_in(page).at(0);
    EXPECT_EQ(game.moves.size(), 2U);
    EXPECT_EQ(game.seats.size(), 2U);
    EXPECT_EQ(game.seats.at(0).colour, Colour::Red);
  }
}

}  // namespace
}  // namespace qalaa::test
