#include "engine/codes.h"
#include "tests/kit/files.h"
#include "tests/kit/program.h"
#include "tests/kit/testing.h"

namespace qalaa::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

constexpr const char* legal_log = "fixtures/tournament/round1-table1.txt";
constexpr const char* illegal_log = "fixtures/findings/wrong-colour.txtpb";
constexpr const char* unfinished_log = "fixtures/disputes/abandoned.txt";

TEST(Snapshot, OfEachFindingInEachLanguage) {
  for (const Fault fault : all_faults) {
    const std::string code(code_of(fault));
    const std::string log = "fixtures/findings/" + code + ".txtpb";
    const json findings = qalaa_json({"verify", log})["games"][0]["findings"];
    ASSERT_EQ(findings.size(), 1U) << code;
    EXPECT_EQ(findings[0]["code"], code);
    std::string text;
    for (const char* language : {"en", "ar"})
      text += run_qalaa({"verify", log, "--lang", language}).out + "\n" +
              run_qalaa({"rules", code, "--lang", language}).out + "\n";
    expect_snapshot("findings/" + code + ".txt", text);
  }
}

TEST(Snapshot, OfEachCommand) {
  const std::string cup = " fixtures/tournament --decisions fixtures/tournament/arbiter.decisions";
  for (const auto& [name, arguments] : std::vector<std::pair<std::string, std::string>>{
           {"help", "--help"},
           {"rules", "rules --set must_defend"},
           {"verify", "verify --hits" + cup},
           {"standings", "standings" + cup},
           {"replay", "replay fixtures/frozen/v1/logs/games.journal --index 1"},
           {"explain", "explain fixtures/disputes/third-copy.txt"},
           {"what-if", "explain fixtures/disputes/hit-after-defence.txt --replace 8 'red salam'"},
           {"diff", "diff fixtures/tournament --set truce_to_attacked_castle --set base_points=9"},
           {"simulate", "simulate --games 200 --seed 1 --bots greedy,random,greedy,random --compare must_defend"}}) {
    expect_snapshot(name + ".txt",
                    run_script("for language in en ar; do $qalaa " + arguments + " --lang $language; done").out);
  }
  expect_snapshot("verify.json", run_qalaa({"verify", "fixtures/frozen/v1/logs/games.txt", unfinished_log,
                                            "no-such-file", "--format", "json"})
                                     .out);
  expect_snapshot("verify.xml", run_qalaa({"verify", legal_log, illegal_log, "no-such-file", "--format", "junit"}).out);
}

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

TEST(Verify, WarnsOfADocumentInAFolderThatItCannotRead) {
  const TemporaryFolder folder;
  for (const char* name : {"a.txt", "table 2.XLS", "photo.jpg"}) folder.write(name, "blue salam");
  const Ran ran = run_qalaa({"verify", "--allow-unfinished", folder.path()});
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.err, HasSubstr("table 2.XLS: This was not read"));
  EXPECT_THAT(ran.err, Not(HasSubstr("photo")));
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

TEST(AWrongCall, IsStatus2WithTheCure) {
  const TemporaryFolder folder;
  for (const auto& [arguments, cure] : std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"verfy"}, "verify"},
           {{"verify", legal_log, "--sumary"}, "--summary"},
           {{"verify", legal_log, "--set", "must_defnd=true"}, "must_defend"},
           {{"verify", legal_log, "--set", "truce=true"}, "truce_to_attacked_castle"},
           {{"verify", legal_log, "--set", "base_points=1001"}, "0 to 1000"},
           {{"verify", legal_log, "--rules", folder.write("r", "\nmust_defnd: true")}, "line 2"},
           {{"rules", "wrong-color"}, "wrong-colour"},
           {{"simulate", "--games", "1", "--bots", "gredy"}, "greedy"},
           {{"diff", legal_log}, "--after"},
           {{"convert", legal_log, "-o", folder.path("x.xlsx")}, ".csv"},
           {{"replay", "fixtures/tournament"}, "--game"},
           {{"replay", legal_log, "--move", "99"}, "has 29"},
           {{"explain", legal_log, "--replace", "1", "red salam"}, "out-of-turn"},
           {{"explain", legal_log, "--replace", "1"}, "qalaa: "},
           {{"standings", legal_log, "--points", "3,2"}, "four numbers"}}) {
    const Ran ran = run_qalaa(arguments);
    EXPECT_EQ(ran.status, 2) << cure;
    EXPECT_THAT(ran.err, HasSubstr(cure));
  }
}

TEST(UsersText, StaysTextInEveryOutput) {
  const std::string log = R"(game: "<i>\u001b[2J")"
                          "\n"
                          R"(blue: "</script>\u001b[31m\u202e")"
                          "\nyellow: =1+1\nred: b\ngreen: c\n"
                          R"(yellow salam # "]]>\u0007\n\u009b")";
  for (const std::string command : {"verify", "verify --format json", "verify --format junit", "replay", "explain",
                                    "standings", "standings --format csv", "fingerprint", "report -o -"}) {
    const Ran ran = run_script("$qalaa " + command + " -", log);
    ASSERT_LT(ran.status, 2) << command << ran.err;
    // NOLINTNEXTLINE(misc-misleading-bidirectional)
    const std::array marks{"\x1b", "\x07", "\xC2\x9B", "\xE2\x80\xAE", ",=1+1"};
    for (const char* unsafe : marks) EXPECT_THAT(ran.out + ran.err, Not(HasSubstr(unsafe))) << command;
    if (command.find("junit") != std::string::npos || command.starts_with("report")) {
      EXPECT_THAT(ran.out, Not(HasSubstr("<i>"))) << command;
    }
  }
}

TEST(Output, IsColouredOnlyOnATerminalAndNeverUnderNoColor) {
  const auto on_terminal = [](const std::string& variable) {
    return Session({"env", variable, qalaa_path(), "verify", illegal_log}, Session::Line::Terminal).until("Findings");
  };
  EXPECT_THAT(on_terminal("NO_COLOR="), HasSubstr("\x1b["));
  EXPECT_THAT(on_terminal("NO_COLOR=1"), Not(HasSubstr("\x1b[")));
}

TEST(Output, FollowsTheLocale) {
  EXPECT_THAT(run_script("LC_ALL=ar_SA.UTF-8 $qalaa verify " + std::string(legal_log)).out, HasSubstr("سليمة"));
}

TEST(Output, StopsQuietlyOnAClosedPipeAndLoudlyOnAFullDisk) {
  EXPECT_EQ(run_script("$qalaa verify fixtures/cases/binary/one-slip.pb --format json | head -1").err, "");
  const Ran full = run_script("$qalaa verify " + std::string(legal_log) + " >/dev/full");
  EXPECT_EQ(full.status, 2);
  EXPECT_THAT(full.err, HasSubstr("no space"));
}

}  // namespace
}  // namespace qalaa::test
