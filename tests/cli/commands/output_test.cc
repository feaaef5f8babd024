// What holds for every command.
#include "tests/cli/commands/sample_logs.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using testing::HasSubstr;
using testing::Not;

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
           {{"explain", legal_log, "--replace", "1", "red salam"}, "wrong player"},
           {{"explain", legal_log, "--replace", "1"}, "qalaa: "},
           {{"standings", legal_log, "--points", "3,2"}, "3,2,1,0"}}) {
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

TEST(Output, ShowsTheProgressOfALongRunOnATerminal) {
  for (const std::string command : {"verify --summary", "fingerprint", "convert --to pb -o -"}) {
    const std::string script = "while cat fixtures/cases/binary/legal.pb; do sleep 0.1; done | " + qalaa_path() + " " +
                               command + " - >/dev/null";
    EXPECT_NO_THROW(Session({"env", "TERM=xterm", "bash", "-c", script}, Session::Line::Terminal).until("Games so far"))
        << command;
  }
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
