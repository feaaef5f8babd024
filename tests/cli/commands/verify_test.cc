#include "tests/cli/commands/sample_logs.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

TEST(Verify, ExitsWithTheWorstOutcome) {
  EXPECT_EQ(run_qalaa({"verify", legal_log}).status, 0);
  EXPECT_EQ(run_qalaa({"verify", legal_log, illegal_log}).status, 1);
  EXPECT_EQ(run_qalaa({"verify", unfinished_log}).status, 1);
  EXPECT_EQ(run_qalaa({"verify", unfinished_log, "--allow-unfinished"}).status, 0);
  EXPECT_EQ(run_qalaa({"verify", illegal_log, "no-such-file", "--summary"}).status, 2);
  EXPECT_EQ(run_qalaa({"verify", "-"}, "").status, 2);
  EXPECT_EQ(run_qalaa({"verify", legal_log, "--game", "other"}).status, 2);
}

TEST(Verify, JudgesALogThatProtocWrote) {
  const Ran ran = run_script("protoc -Iproto --encode=qalaa.v1.GameLog game_log.proto | $qalaa verify -",
                             read_file(project_root() / illegal_log));
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, HasSubstr("standard input, game 1 (wrong-colour), move 3: wrong-colour"));
}

TEST(Verify, JudgesTheLogOfThePythonExample) {
  const TemporaryFolder folder;
  const Ran ran =
      run_script("protoc -Iproto --python_out=" + folder.path() + " game_log.proto && PYTHONPATH=" + folder.path() +
                 " /usr/bin/python3 examples/write_log.py | $qalaa verify -");
  EXPECT_THAT(ran.out, HasSubstr("(from-python): legal")) << ran.err;
}

TEST(Verify, SearchesAFolderInNameOrderForLogsOnly) {
  const TemporaryFolder folder;
  for (const char* name : {"b.txt", "a/z.TXT", ".hidden.txt", "~$open.xlsx", "photo.jpg"})
    folder.write(name, "blue salam");
  const json games = qalaa_json({"verify", folder.path()})["games"];
  ASSERT_EQ(games.size(), 2U);
  EXPECT_EQ(games[0]["file"], folder.path("a/z.TXT"));
}

TEST(Verify, PicksGamesAndChangesRules) {
  const std::string log = fixture("cases/binary/legal.pb");
  EXPECT_EQ(qalaa_json({"verify", log, "--index", "3"})["games"][0]["index"], 3);
  EXPECT_EQ(qalaa_json({"verify", log, "--game", "legal-2", "--summary"}),
            json::parse(R"({"summary": {"games": 1, "legal": 1, "illegal": 0, "unfinished": 0, "unreadable": 0}})"));
  const TemporaryFolder folder;
  const auto verdict = [](std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"verify", "fixtures/findings/not-your-castle.txtpb"});
    return qalaa_json(flags)["games"][0]["verdict"];
  };
  EXPECT_EQ(verdict({"--rules", "standard"}), "unfinished");
  EXPECT_EQ(verdict({"--rules", folder.write("a", "base_points: 7")}), "unfinished");
  EXPECT_EQ(verdict({"--rules", folder.write("b", R"({"protectOwnCastleOnly": true})")}), "illegal");
  EXPECT_EQ(verdict({"--set", "protect_own_castle_only=true", "--rules", "standard"}), "illegal");
}

}  // namespace
}  // namespace qalaa::test
