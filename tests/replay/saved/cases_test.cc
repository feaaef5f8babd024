// Each file of fixtures/cases/saved against its answer, whose `about` says what is special in it.
#include <nlohmann/json.hpp>
#include <sstream>

#include "engine/codes.h"
#include "replay/verifier/judge.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

void expect_labels(const Game& game, const nlohmann::json& answer) {
  if (answer.contains("not_id")) {
    EXPECT_NE(game.id, answer["not_id"].get<std::string>());
  } else {
    EXPECT_EQ(game.id, answer["id"].get<std::string>());
  }
  EXPECT_EQ(game.date, answer.value("date", game.date));
  EXPECT_EQ(game.round, answer.value("round", game.round));
  EXPECT_EQ(game.table, answer.value("table", game.table));
  std::vector<std::string> names;
  names.reserve(game.seats.size());
  for (const Seat& seat : game.seats) names.push_back(seat.name);
  EXPECT_EQ(names, answer.value("names", names));
}

void expect_answer(const LogEntry& entry, const nlohmann::json& answer) {
  expect_labels(entry.game, answer);
  ASSERT_EQ(entry.readable(), answer["verdict"] != "unreadable");
  if (!entry.readable()) return;
  EXPECT_TRUE(!entry.warnings.empty() || !answer.value("warns", false));
  const Judgement judgement = judge(entry.game, entry.game.rules);
  EXPECT_EQ(judgement.verdict, Verdict::Legal);
  for (const Colour player : entry.game.players())
    EXPECT_THAT(judgement.scores[player],
                testing::ElementsAre(answer["scores"][std::string(code_of(player))].get<int>()));
}

TEST(SavedFiles, EachGivesItsAnswer) {
  int files = 0;
  for (std::filesystem::path path : std::filesystem::directory_iterator(fixture("cases/saved"))) {
    const std::string name = path.filename();
    if (name.ends_with(".expected.jsonl")) continue;
    SCOPED_TRACE(name);
    ++files;
    const std::vector<LogEntry> entries = read_log(read_file(path), name);
    std::istringstream lines(read_file(path.replace_filename(name.substr(0, name.find('.')) + ".expected.jsonl")));
    std::size_t count = 0;
    for (std::string line; std::getline(lines, line); ++count) {
      if (count < entries.size()) expect_answer(entries[count], nlohmann::json::parse(line));
    }
    EXPECT_EQ(entries.size(), count);
  }
  EXPECT_GE(files, 39);
}

}  // namespace
}  // namespace qalaa::test
