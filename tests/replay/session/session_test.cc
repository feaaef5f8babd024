#include "replay/session/table_session.h"

#include "engine/random.h"
#include "replay/formats/journal/fingerprint.h"
#include "replay/host/journal_file.h"
#include "replay/session/chat_sheet.h"
#include "replay/session/schema_json.h"
#include "replay/session/strict_json.h"
#include "replay/verifier/judge.h"
#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

// A recorder from its start to its death.
class Life {
 public:
  explicit Life(std::string& disk) : journal_(required(Journal::open(storage_in(disk)))) {}

  Receipt take_text(std::string_view event) { return session_.take(parse_strictly(event)); }
  Receipt take(const Json& event) { return take_text(json_text(event)); }
  Json send(std::string_view event) { return session_.answer(session_.take(parse_strictly(event)), Language::English); }
  const LiveGame& live() const { return session_.live(); }

 private:
  Journal journal_;
  JournalHost host_{journal_};
  TableSession session_{host_, blake2b, journal_.take_last_game()};
};

std::vector<Game> sample_games() {
  std::vector<Game> games;
  for (const char* name : {"legal", "hidden", "one-slip"}) {
    const std::vector<Game> all = games_in(read_file(fixture("cases/binary/" + std::string(name) + ".pb")));
    games.insert(games.end(), all.begin(), all.begin() + 10);
  }
  return games;
}

// The game's first moves as events, with slips of the finger that are taken back.
Json events_for(Game game, std::size_t moves, Random& random) {
  const std::vector<Claim> result = std::exchange(game.result, {});
  std::vector<Change> changes{GameDetails::of(game)};
  for (const LoggedMove& logged : std::span(game.moves).first(moves)) {
    if (random.below(5) == 0) changes.insert(changes.end(), {random.pick(game.moves), Undo{}});
    changes.emplace_back(logged);
  }
  game.result = result;
  changes.emplace_back(GameDetails::of(game));
  return events_json(changes);
}

std::vector<Game> without_times(std::vector<Game> games) {
  for (Game& game : games) {
    for (LoggedMove& logged : game.moves) logged.unix_millis = 0;
    for (UndoneMove& undone : game.undone) undone.logged.unix_millis = 0;
  }
  return games;
}

RC_GTEST_PROP(TableSession, AnyResendsAndRestartsLeaveTheGamesOfSendingEachOnce, (std::uint64_t seed)) {
  static const std::vector<Game> games = sample_games();
  Random random(seed);
  std::vector<Json> events;
  for (const char* id : {"first", "second"}) {
    Game game = random.pick(games);
    game.id = id;
    for (const Json& event : events_for(game, random.below(10), random)) events.push_back(event);
  }
  std::string once;
  Life plain(once);
  for (const Json& event : events) RC_ASSERT(!plain.take(event).refusal);

  std::string disk;
  std::optional<Life> life(std::in_place, disk);
  for (std::size_t next = 0; next < events.size(); ++next) {
    const Receipt first = life->take(events[next]);
    RC_ASSERT(!first.refusal && !first.repeat);
    if (random.below(3) == 0) life.emplace(disk);
    // From the very start, or from anywhere in this game.
    const std::size_t from =
        random.below(6) == 0 ? 0 : next + 1 - random.below(events[next]["seq"].get<std::size_t>() + 1);
    for (std::size_t again = from; again <= next; ++again) {
      const Receipt receipt = life->take(events[again]);
      RC_ASSERT(receipt.repeat);
      RC_ASSERT(again < next || receipt.findings == first.findings);
    }
  }
  RC_ASSERT(without_times(games_in(disk)) == without_times(games_in(once)));
  RC_ASSERT(games_in(disk).size() == 2U);
}

constexpr std::string_view start =
    R"({"seq": 1, "start": {"id": "a", "seats": [{"colour": "COLOUR_BLUE", "name": "Amal"}, {"colour": 2},
        {"colour": "red", "name": "دانة"}, {"colour": 4}]}})";

TEST(TableSession, AnswersEachKindOfNumber) {
  std::string disk;
  std::optional<Life> life(std::in_place, disk);
  const auto code = [&life](std::string_view event) {
    const Receipt receipt = life->take_text(event);
    const std::string accepted = receipt.repeat ? "repeat" : "ok";
    const std::string outcome(receipt.refusal ? code_of(receipt.refusal->error) : accepted);
    return outcome + " " + std::to_string(life->live().changes().size());
  };
  EXPECT_EQ(code("{}"), "ok 0");
  EXPECT_EQ(code(R"({"seq": 1, "line": "blue salam"})"), "unreadable 0");
  EXPECT_EQ(code(start), "ok 1");
  EXPECT_EQ(code(R"({"seq": 2, "line": "Amal attacks دانة"})"), "ok 2");
  EXPECT_EQ(code(R"({"seq": 3, "line": "Amal hit base"})"), "ok 3");
  life.emplace(disk);
  EXPECT_EQ(code(R"({"seq": 2, "line": "Amal attacks دانة"})"), "repeat 3");
  EXPECT_EQ(code(R"({"seq": 3, "line": "Amal hit base"})"), "repeat 3");
  EXPECT_EQ(code(R"({"seq": 2, "line": "Amal salam"})"), "conflict 3");
  EXPECT_EQ(code(R"({"seq": 5, "undo": true})"), "gap 3");
  EXPECT_EQ(
      code(
          R"({"seq": 1, "start": {"id": "a", "seats": [{"colour": 1}, {"colour": 2}, {"colour": 3}, {"colour": 4}]}})"),
      "conflict 3");
  const std::string before = disk;
  for (const std::string& bad : std::vector<std::string>{
           "", "[]", "{", R"({"seq": 4})", R"({"undo": true})", R"({"seq": 0, "undo": true})",
           R"({"seq": 4, "undo": false})", R"({"seq": 4, "undo": true, "undo": true})",
           R"({"seq": 4, "line": "red defnd"})", R"({"seq": 4, "line": "# hm"})", R"({"seq": 4, "line": "game: b"})",
           R"({"seq": 4, "move": {"player": 1}})", R"({"seq": 4, "move": {"player": 9, "action": 9}})",
           R"({"seq": 4, "move": {"player": 1, "action": "ACTION_ATTACK"}})",
           R"({"seq": 4, "move": {"player": 1, "action": 6, "slot": 6}})",
           R"({"seq": 4, "move": {"player": 1, "action": 9, "crad": 16}})", R"({"seq": 4, "result": [{"points": 3}]})",
           R"({"seq": 1, "start": {"id": "b", "seats": [{"colour": 1}]}})", std::string(100'000, '[')})
    EXPECT_EQ(code(bad), "unreadable 3") << bad.substr(0, 80);
  EXPECT_EQ(disk, before);
}

TEST(TableSession, AnswersTheSameWhateverTheHiddenCards) {
  const std::vector<Game> games = games_in(read_file(fixture("cases/binary/legal.pb")));
  for (Game game : std::span(games).first(3)) {
    const auto answers = [](const Game& recorded) {
      std::string disk;
      Life life(disk);
      Random random(1);
      Json all;
      for (const Json& event : events_for(recorded, recorded.moves.size(), random)) {
        Json answer = life.send(json_text(event));
        answer["state"].erase("fingerprint");
        if (answer["findings"].empty()) all[event["seq"].dump()] = answer;
      }
      return all;
    };
    const Json knowing = answers(game);
    hide_cards(game);
    const Json blind = answers(game);
    ASSERT_GT(knowing.size(), game.moves.size());
    for (const auto& answer : knowing.items()) EXPECT_EQ(answer.value(), blind.at(answer.key()));
  }
}

TEST(SchemaJson, AgreesWithTheLogReaderAndWriter) {
  for (const Game& game : sample_games()) {
    EXPECT_EQ(game_from(Json::parse(log_of({game}, Format::JsonLines))).value(), game);
    EXPECT_EQ(games_in(json_text(schema_json(game))).at(0), game);
  }
}

TEST(ChatSheet, ReadsBackToTheSameFingerprintWhateverTheNames) {
  for (Game game : sample_games()) {
    game.seats[0].name = "Red attack # \"x\": 1";
    game.seats[1].name = "عبد السلام";
    game.seats[2].name = "الأزرق";
    game.moves[0].note = "two\nlines";
    game.undone.push_back({2, game.moves[0]});
    for (const Language language : all_languages) {
      const Game read = games_in(chat_sheet(game, language)).at(0);
      EXPECT_EQ(fingerprint(read), fingerprint(game));
      EXPECT_EQ(read.id, game.id);
    }
  }
}

}  // namespace
}  // namespace qalaa::test
