#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using testing::HasSubstr;

class FolderSearch : public testing::Test {
 protected:
  FolderSearch() {
    run_qalaa({"simulate", "--games", "1", "--to", "txt", "-o", folder.path("game")});
    folder.write("cup/a.txt", read_file(folder.path("game")));
  }

  const TemporaryFolder folder;
  const std::string cup = folder.path("cup");
};

TEST_F(FolderSearch, NamesWhatMayHoldGamesAndHoldsTheStandingsUntilItIsVoided) {
  folder.write("cup/table3", read_file(folder.path("game")));
  folder.write("cup/b.log", "blue develop\nyellow develop\nred devlop the castel of nobody\ngreen salam\n");
  folder.write("cup/c.bak", read_file(fixture("cases/binary/legal.pb")));
  folder.write("cup/d.docx", "PK\x03\x04");
  folder.write("cup/e.PDF", "%PDF-1.4");
  const std::vector<std::string> names{"table3", "b.log", "c.bak", "d.docx", "e.PDF"};

  const Ran verified = run_qalaa({"verify", cup});
  EXPECT_EQ(verified.status, 0);
  std::string voids;
  for (const std::string& name : names) {
    EXPECT_THAT(verified.err, HasSubstr(name));
    voids += "void " + name + "@1: not a game\n";
  }
  EXPECT_EQ(qalaa_json({"standings", cup})["pending"].size(), names.size());
  const std::string decisions = folder.write("cup/cup.decisions", voids);
  EXPECT_EQ(qalaa_json({"standings", cup, "--decisions", decisions})["provisional"], false);
  EXPECT_EQ(run_qalaa({"verify", cup, "--decisions", decisions}).status, 0);
}

TEST_F(FolderSearch, SaysNothingOfWhatPlainlyHoldsNoGame) {
  const std::string prose = "These are the logs of the spring cup.\nAsk at the desk for the rest.\n";
  for (const std::string name : {"README", "README.txt", "readme.md", "notes.md"}) folder.write("cup/" + name, prose);
  folder.write("cup/photo.png", read_file(project_root() / "docs/report.png"));
  folder.write("cup/photo.webp", "RIFF" + read_file(project_root() / "docs/report.png"));
  folder.write("cup/old.decisions", "void r1-t1: misdeal\nstrike r2-t4 9: taken back\n");
  folder.write("cup/empty", "");
  ASSERT_EQ(run_qalaa({"report", cup, "-o", cup + "/cup.html"}).status, 0);
  EXPECT_EQ(run_qalaa({"verify", cup}).err, "");
  EXPECT_EQ(qalaa_json({"standings", cup})["provisional"], false);
}

TEST_F(FolderSearch, VisitsEachFolderOnceAndUnderItsOwnName) {
  constexpr int folders = 12;
  for (int from = 0; from < folders; ++from) {
    const std::string name = "cup/r" + std::to_string(from);
    folder.write(name + "/g.txt", "blue salam");
    for (int to = 0; to < folders; ++to)
      std::filesystem::create_directory_symlink("../r" + std::to_string(to),
                                                folder.path(name + "/l") + std::to_string(to));
  }
  const nlohmann::json games = qalaa_json({"verify", cup})["games"];
  ASSERT_EQ(games.size(), folders + 1U);
  EXPECT_EQ(games[2]["file"], cup + "/r1/g.txt");
}

}  // namespace
}  // namespace qalaa::test
