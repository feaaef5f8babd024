#include "replay/host/outside_bot.h"

#include <sstream>

#include "engine/codes.h"
#include "engine/sampling.h"
#include "replay/analysis/simulation/match.h"
#include "replay/host/failure.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

std::string script_in(const TemporaryFolder& folder, const std::string& body) {
  const std::string path = folder.write("my bot", "#!/bin/bash\n" + body + "\n");
  std::filesystem::permissions(path, std::filesystem::perms::owner_all);
  return path;
}

// It takes the first option, and keeps its questions in a file named after its process.
std::string listener_in(const TemporaryFolder& folder) {
  return script_in(folder, R"(while read -r line; do echo "$line" >> "$0.$$"; echo '{"choose": 0}'; done)");
}

std::vector<std::vector<json>> questions_by_process(const TemporaryFolder& folder) {
  std::vector<std::vector<json>> processes;
  for (const auto& file : std::filesystem::directory_iterator(folder.path())) {
    if (!file.path().filename().string().starts_with("my bot.")) continue;
    std::istringstream lines(read_file(file));
    processes.emplace_back();
    for (std::string line; std::getline(lines, line);) processes.back().push_back(json::parse(line));
  }
  return processes;
}

TEST(OutsideBot, TheExampleBeatsRandomPlay) {
  const json report = qalaa_json(
      {"simulate", "--games", "60", "--rotate", "--bots", "exec:python3 examples/bot.py,random,random,random"});
  EXPECT_GT(report["figures"]["wins_exec"]["low"], 0.25);
}

TEST(OutsideBot, HasAProcessForEachSeatThatSeesOneHandAndNoOtherSalam) {
  const TemporaryFolder folder;
  const Ran ran = run_qalaa({"simulate", "--games", "2", "--seed", "987654321", "--set", "players=3", "--jobs", "2",
                             "--bots", "exec:" + listener_in(folder), "-o", folder.path("games.pb")});
  ASSERT_EQ(ran.status, 0) << ran.err;
  EXPECT_EQ(run_qalaa({"verify", folder.path("games.pb")}).status, 0);
  const std::vector<std::vector<json>> processes = questions_by_process(folder);
  ASSERT_EQ(processes.size(), 3U);
  int hidden_salams = 0;
  for (const std::vector<json>& questions : processes) {
    const json player = questions.front()["player"];
    for (const json& question : questions) {
      EXPECT_EQ(question["player"], player);
      EXPECT_EQ(question["hand"].size(), question["state"]["cards_left"][player.get<std::string>()]);
      EXPECT_EQ(question.dump().find("987654321"), std::string::npos);
      for (const json& option : question["options"]) EXPECT_FALSE(option.contains("slot") && option.contains("card"));
      for (const json& move : question["moves"]) {
        if (move["action"] != "salam") continue;
        EXPECT_EQ(move.contains("card"), move["player"] == player);
        hidden_salams += move.contains("card") ? 0 : 1;
      }
    }
  }
  EXPECT_GT(hidden_salams, 0);
}

TEST(OutsideBot, IsAskedTheSameWhateverTheCardsThatItCannotSee) {
  const TemporaryFolder folder;
  {
    OutsideBot bot(listener_in(folder));
    Match match;
    Game game;
    match.play({.seed = 3}, {}, 0);
    match.write_to(game);
    game.result.clear();
    game.moves = {{{Colour::Blue, Action::Salam, game.seats[0].hand[0]}}};
    Game other = game;
    std::swap(other.seats[0].hand, other.seats[2].hand);
    std::ranges::reverse(other.seats[3].castle);
    other.moves[0].move.card =
        *std::ranges::find_if(other.seats[0].hand, [&](auto card) { return card != game.seats[0].hand[0]; });
    Choice choice{Colour::Yellow};
    choice.options.push_back({Colour::Yellow, Action::Salam, game.seats[1].hand[0]});
    bot.choose(game, {}, choice);
    bot.choose(other, {}, choice);
  }
  const std::vector<json> questions = questions_by_process(folder).at(0);
  ASSERT_EQ(questions.size(), 2U);
  EXPECT_EQ(questions[0], questions[1]);
}

TEST(OutsideBot, EndsTheRunWithTheReasonAndWritesNothing) {
  for (const auto& [body, said] :
       std::vector<std::pair<std::string, std::string>>{{"exit 0", "exited"},
                                                        {R"(read -r; echo '{"choose": 0}')", "exited"},
                                                        {"read -r; echo hello", "answered \"hello\""},
                                                        {"read -r; echo", "answered \"\""},
                                                        {"read -r; echo 0", "answered \"0\""},
                                                        {R"(read -r; echo '{"choose": 80}')", "from 0 to"},
                                                        {R"(read -r; echo '{"choose": -1}')", "from 0 to"},
                                                        {R"(read -r; echo '{"choose": 0.5}')", "from 0 to"},
                                                        {R"(read -r; echo '{"choose": "0"}')", "from 0 to"},
                                                        {R"(read -r; printf '[%.0s' {1..30000}; echo)", "from 0 to"},
                                                        {R"(read -r; printf '\033[2J\377\n')", "answered"},
                                                        {"head -c 200000 /dev/zero", "without a line break"}}) {
    const TemporaryFolder folder;
    const Ran ran = run_qalaa(
        {"simulate", "--games", "1", "--bots", "exec:" + script_in(folder, body), "-o", folder.path("games.pb")});
    EXPECT_EQ(ran.status, 2) << body;
    EXPECT_THAT(ran.err, AllOf(HasSubstr(said), Not(HasSubstr("\033")))) << body;
    EXPECT_FALSE(std::filesystem::exists(folder.path("games.pb")));
  }
}

TEST(OutsideBot, IsStartedWithoutAShell) {
  const TemporaryFolder folder;
  for (const std::string& program : {std::string(), folder.path("missing"), folder.write("not-runnable", "")})
    EXPECT_THAT(run_qalaa({"simulate", "--games", "1", "--bots", "exec:" + program}).err, HasSubstr("not be started"));
  EXPECT_THAT(run_qalaa({"simulate", "--games", "1", "--bots", "exec:echo $HOME"}).err,
              HasSubstr("answered \"$HOME\""));
}

TEST(OutsideBot, IsNotWaitedForBeyondItsTime) {
  const TemporaryFolder folder;
  OutsideBot bot(script_in(folder, "while read -r; do :; done"), std::chrono::milliseconds(50));
  Choice choice;
  choice.options.push_back({Colour::Blue, Action::Pass});
  const Result<Move> move = bot.choose({}, {}, choice);
  ASSERT_FALSE(move);
  EXPECT_EQ(move.error().id, "outside.too-slow"_msg);
}

}  // namespace
}  // namespace qalaa::test
