#include <csignal>

#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using testing::HasSubstr;

class Destination : public testing::Test {
 protected:
  Ran here(const std::string& script) const { return run_script("cd " + folder.path() + "; " + script); }

  const TemporaryFolder folder;
  const std::string game = "game: a\nblue develop\n";
  const std::string first = folder.write("cup/a.txt", game);
  const std::string second = folder.write("cup/b.txt", "game: b\nblue salam\n");
};

TEST_F(Destination, APageNeverReplacesALogThatTheShellPutAfterTheFlag) {
  const Ran ran = here("$qalaa report -o cup/*.txt");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("--force"));
  EXPECT_EQ(read_file(first), game);
}

TEST_F(Destination, AFileOfAnotherKindNeedsForce) {
  for (const std::string content : {"void a: misdeal\n", "must_defend: true\n", "Buy more tea.\n", "{\"a\": 1}"}) {
    for (const std::string command : {"convert cup -o x.txt", "simulate --games 1 -o x.txt", "report cup -o x.html"}) {
      const std::string out = folder.write(command.substr(command.rfind(' ') + 1), content);
      EXPECT_EQ(here("$qalaa " + command).status, 2) << command << content;
      EXPECT_EQ(read_file(out), content);
    }
  }
  EXPECT_EQ(here("$qalaa convert cup -o x.txt --force").status, 0);
  EXPECT_EQ(games_in(read_file(folder.path("x.txt"))).size(), 2U);
}

TEST_F(Destination, ForceReplacesNeitherAnInputNorAJournal) {
  folder.write("rules.txt", "must_defend: true\n");
  folder.write("table.txt", read_file(fixture("frozen/v1/logs/games.journal")));
  for (const std::string out : {"cup/a.txt", "rules.txt", "table.txt"}) {
    const std::string before = read_file(folder.path(out));
    EXPECT_EQ(here("$qalaa convert cup --rules rules.txt --force -o " + out).status, 2) << out;
    EXPECT_EQ(read_file(folder.path(out)), before);
  }
}

TEST_F(Destination, TheSameCommandWorksTwiceAndOnAnEmptyFile) {
  folder.write("x.pb", "");
  for (const std::string command : {"convert cup -o x.pb", "convert cup -o x.csv.gz", "convert cup -o x.txt --lang ar",
                                    "report cup -o cup/x.html", "simulate --games 2 -o x.json", "template -o f.txt",
                                    "template -o f.csv", "template -o f.xlsx", "template -o f.html"}) {
    const Ran ran = here("$qalaa " + command + " && $qalaa " + command);
    EXPECT_EQ(ran.status, 0) << command << ran.err;
  }
}

TEST_F(Destination, APageDoesNotPassForAnotherKindOfFile) {
  EXPECT_THAT(here("$qalaa report cup -o cup.PDF").err, HasSubstr("print it"));
  EXPECT_FALSE(std::filesystem::exists(folder.path("cup.PDF")));
  const Ran odd = here("$qalaa report cup -o cup.new");
  EXPECT_EQ(odd.status, 0);
  EXPECT_THAT(odd.err, HasSubstr(".html"));
}

TEST_F(Destination, ASignalLeavesNoTemporaryFile) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    const std::string name = std::to_string(signal);
    const Ran ran = here("mkdir -p out; mkfifo never" + name + "; env --default-signal $qalaa convert never" + name +
                         " -o out/x.pb & for try in {1..500}; do test -n \"$(ls -A out)\" && break; sleep 0.02; done;"
                         "ls -A out | wc -l; kill -" +
                         name + " $!; wait $!; echo $?; ls -A out");
    EXPECT_EQ(ran.out, "1\n" + std::to_string(128 + signal) + "\n");
  }
}

TEST(BlankWorkbook, IsReplacedOnlyIfAllItsTabsAreTheForms) {
  const TemporaryFolder folder;
  for (const char* language : {"ar", "en"})
    EXPECT_EQ(run_qalaa({"template", "--lang", language, "-o", folder.path("form.xlsx")}).status, 0);
  const auto row = [](const std::string& first, const std::string& second) {
    return R"(<row><c t="inlineStr"><is><t>)" + first + R"(</t></is></c><c t="inlineStr"><is><t>)" + second +
           "</t></is></c></row>";
  };
  const std::string own =
      workbook_of("<worksheet><sheetData>" + row("player", "action") + row("blue", "seat") + row("yellow", "seat") +
                  row("red", "seat") + row("green", "seat") + "</sheetData></worksheet>");
  EXPECT_EQ(run_qalaa({"template", "-o", folder.write("own.xlsx", own)}).status, 2);
}

}  // namespace
}  // namespace qalaa::test
