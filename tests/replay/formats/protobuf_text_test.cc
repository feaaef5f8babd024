#include "tests/support/files.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

std::string json_game(const std::string& rest) {
  return R"({"seats": [{"colour": 1}, {"colour": 2}, {"colour": 3}, {"colour": 4}])" + rest + "}";
}

// The error and its line, for a game on line 3 between two that must still be read.
std::string middle_error(const std::string& head, const std::string& sound, const std::string& bad,
                         const std::string& joint, const std::string& tail) {
  const std::vector<LogEntry> entries = read_log(head + "\n" + sound + joint + bad + joint + sound + tail);
  if (entries.size() != 3 || !entries[0].readable() || !entries[2].readable()) return "its neighbours were lost";
  return entries[1].readable()
             ? ""
             : ids_of(entries[1].errors).front() + " " + std::to_string(entries[1].errors.front().place.line);
}

TEST(Json, RefusesWhatCouldBeMisread) {
  for (const auto& [rest, error] : std::vector<std::pair<std::string, std::string>>{
           {R"(, "movs": [])", "schema.unknown-field"},
           {R"(, "moves": [{"player": "blue"}])", "schema.unknown-value"},
           {R"(, "id": "a", "id": "b")", "event.repeated-key"},
           {R"(, "moves": [null])", "schema.needs-object"},
           {R"(, "moves": {})", "schema.needs-list"},
           {R"(, "rules": {"mustDefnd": true})", "setting.unknown"},
           {R"(, "moves": [{"player": 1, "action": 6, "slot": 4294967297}])", "schema.out-of-range"},
           {R"(, "result": [{"player": 1, "points": "x"}])", "schema.needs-number"},
           {R"(, "round": 3)", "schema.needs-text"},
           {R"(, "tags": {"a": null})", "schema.needs-text"},
           {R"(, "moves": [{"player": 5, "action": 9}])", "schema.needs-colour"},
           {R"(, "moves": [{"player": "ACTION_ATTACK", "action": 9}])", "schema.unknown-value"},
           {R"(, "moves": [{"player": 1}])", "event.move-incomplete"},
           {R"(, "moves": [[]])", "schema.needs-object"},
           {R"(, "rules": {"teams": [true]})", "setting.not-a-switch"},
           {R"(, "rules": {"no_gifts": true, "noGifts": false})", "event.repeated-key"},
           {R"(, "formatVersion": 2)", "game.newer-version"},
           {R"(, "id": oops)", "json.syntax"}}) {
    EXPECT_EQ(middle_error(R"({"games": [)", json_game(""), json_game(rest), ",\n", "]}"), error + " 3") << rest;
    EXPECT_EQ(middle_error("", json_game(""), json_game(rest), "\n", ""), error + " 3") << rest;
  }
}

TEST(Json, ReadsAListOfGamesABareGameAndJoinedFiles) {
  EXPECT_EQ(games_in("[" + json_game("") + "," + json_game("") + "]").size(), 2U);
  EXPECT_EQ(games_in(json_game("")).size(), 1U);
  EXPECT_EQ(games_in(log_of({Game{}}, Format::JsonLog) + log_of({Game{}}, Format::JsonLog)).size(), 2U);
}

TEST(Json, ACutFileIsNoPass) {
  const std::string log = log_of({Game{}, Game{}}, Format::JsonLog);
  for (std::size_t length = 1; length < log.size() - 1; ++length)
    EXPECT_FALSE(read_log(log.substr(0, length), "cut.json").back().readable()) << length;
}

TEST(Json, KnowsTheLineOfEachMove) {
  const Game game =
      games_in(json_game(",\n\"moves\": [\n{\"player\": 1, \"action\": 9},\n\n{\"player\": 2, \"action\": 9}]")).at(0);
  EXPECT_EQ(game.moves.at(0).line, 3U);
  EXPECT_EQ(game.moves.at(1).line, 5U);
}

TEST(TextFormat, ABadGameSpoilsOnlyItself) {
  const std::string seats = "games { seats { colour: 1 } seats { colour: 2 } seats { colour: 3 } seats { colour: 4 } ";
  const auto error = [&seats](const std::string& rest) {
    return middle_error("# A comment about games { }", seats + "}", seats + rest, "\n", "");
  };
  EXPECT_EQ(error("id: 'games {' }"), "");
  EXPECT_EQ(error("movs {} }"), "schema.unknown-field 3");
  EXPECT_EQ(error("moves { player: BLUE } }"), "schema.unknown-value 3");
  EXPECT_EQ(error("moves { player: 1 action: 9 }"), "text-format.syntax 3");
  EXPECT_EQ(error("id: '\\377' }"), "game.bad-text 3");
}

}  // namespace
}  // namespace qalaa::test
