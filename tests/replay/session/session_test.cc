#include "replay/session/table_session.h"

#include "engine/random.h"
#include "replay/formats/journal/fingerprint.h"
#include "replay/host/journal_file.h"
#include "replay/session/chat_sheet.h"
#include "replay/session/schema_json.h"
#include "replay/session/strict_json.h"
#include "replay/verifier/judge.h"
#include "replay/verifier/timeline.h"
#include "replay/views/position_json.h"
#include "replay/views/replay_json.h"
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

// The plain model of a record: the moves that stand, those that were taken out, and the table's count.
struct PlainRecord {
  std::vector<Move> standing;
  std::size_t taken_out = 0;
  std::size_t counted = 0;

  // Some events reach outside the moves, as a client's mistake would. Gives whether it can be taken.
  bool next_event(const Game& source, Random& random, Json& event) {
    const std::size_t kind = random.below(8);
    if (kind == 0) {
      counted = random.below(2) * source.result.size();
      event["result"] = schema_json(counted > 0 ? source.result : std::vector<Claim>());
      return true;
    }
    const bool is_amend = kind < 4;
    const bool is_undo = kind == 4;
    const std::size_t at = is_amend ? random.below(standing.size() + 3) : standing.size() + (is_undo ? 0 : 1);
    const std::size_t remove = is_amend ? random.below(3) : std::size_t{is_undo};
    std::vector<Move> added(is_amend ? random.below(3) : std::size_t{!is_undo});
    Json moves = Json::array();
    for (Move& move : added) moves.push_back(schema_json(LoggedMove{move = random.pick(source.moves).move}));
    if (is_amend) event["amend"] = {{"at", at}, {"remove", remove}, {"moves", moves}};
    if (is_undo) event["undo"] = true;
    if (!is_amend && !is_undo) event["move"] = moves[0];
    if (at == 0 || at - 1 + remove > standing.size() || remove + added.size() == 0) return false;
    const auto first = standing.begin() + static_cast<std::ptrdiff_t>(at - 1);
    standing.insert(standing.erase(first, first + static_cast<std::ptrdiff_t>(remove)), added.begin(), added.end());
    taken_out += remove;
    return true;
  }
};

RC_GTEST_PROP(TableSession, AmendsUndosAndCountsLeaveWhatAPlainListDoes, (std::uint64_t seed)) {
  static const std::vector<Game> games = sample_games();
  Random random(seed);
  Game source = random.pick(games);
  source.result = {{Colour::Blue, 9}, {Colour::Red, 12}};
  Game opening = GameDetails::of(source).game;
  opening.result.clear();
  std::string disk;
  std::optional<Life> life(std::in_place, disk);
  RC_ASSERT(!life->take({{"seq", 1}, {"start", schema_json(opening)}}).refusal);
  PlainRecord model;
  for (int step = 0; step < 16; ++step) {
    Json event{{"seq", life->live().changes().size() + 1}};
    const bool fits = model.next_event(source, random, event);
    const std::string before = disk;
    RC_ASSERT(life->take(event).refusal.has_value() != fits);
    RC_ASSERT((disk != before) == fits);
    const Position played = life->live().position();
    if (random.below(3) == 0) life.emplace(disk);
    if (fits) RC_ASSERT(life->take(event).repeat);

    const Game& game = life->live().game();
    RC_ASSERT(std::ranges::equal(game.moves, model.standing, {}, &LoggedMove::move));
    RC_ASSERT(game.undone.size() == model.taken_out && game.result.size() == model.counted);
    RC_ASSERT(std::ranges::is_sorted(game.undone, {}, &UndoneMove::after_move));
    RC_ASSERT((game.undone.empty() || game.undone.back().after_move <= game.moves.size()));
    RC_ASSERT(position_json(played, game) == position_json(Timeline(game, game.rules).after(game.moves.size()), game));
  }
  RC_ASSERT(games_in(disk).at(0) == life->live().game());
  std::string other_disk;
  Life other(other_disk);
  for (const Json& event : events_json(life->live().changes())) RC_ASSERT(!other.take(event).refusal);
  RC_ASSERT(without_times(games_in(other_disk)) == without_times(games_in(disk)));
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
  for (const std::string& bad :
       std::vector<std::string>{"",
                                "[]",
                                "{",
                                R"({"seq": 4})",
                                R"({"undo": true})",
                                R"({"seq": 0, "undo": true})",
                                R"({"seq": 4, "undo": false})",
                                R"({"seq": 4, "undo": true, "undo": true})",
                                R"({"seq": 4, "line": "red defnd"})",
                                R"({"seq": 4, "line": "# hm"})",
                                R"({"seq": 4, "line": "game: b"})",
                                R"({"seq": 4, "move": {"player": 1}})",
                                R"({"seq": 4, "move": {"player": 9, "action": 9}})",
                                R"({"seq": 4, "move": {"player": 1, "action": "ACTION_ATTACK"}})",
                                R"({"seq": 4, "move": {"player": 1, "action": 6, "slot": 6}})",
                                R"({"seq": 4, "move": {"player": 1, "action": 9, "crad": 16}})",
                                R"({"seq": 4, "result": [{"points": 3}]})",
                                R"({"seq": 4, "amend": {"at": 1}})",
                                R"({"seq": 4, "amend": {"at": 1, "remove": -1}})",
                                R"({"seq": 4, "amend": {"at": 1, "remove": 1, "mvoes": []}})",
                                R"({"seq": 4, "amend": [1]})",
                                R"({"seq": 1, "start": {"id": "b", "seats": [{"colour": 1}]}})",
                                std::string(100'000, '[')})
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

TEST(TableSession, AnAmendmentBringsOnlyItsOwnFindingsAndKeepsWhatItReplaced) {
  std::string disk;
  Life life(disk);
  life.send(start);
  life.send(R"({"seq": 2, "line": "blue develops"})");
  life.send(R"({"seq": 3, "line": "yellow salam"})");
  EXPECT_EQ(life.send(R"({"seq": 4, "line": "red passes"})")["findings"].size(), 1U);
  const Json answer = life.send(R"({"seq": 5, "amend": {"at": 1, "remove": 1, "moves": [
      {"player": "blue", "action": "attack", "castle": "red"}, {"player": "green", "action": "defend"}]}})");
  EXPECT_EQ(answer["findings"], Json::array());
  EXPECT_EQ(answer["state"]["played"], 4);
  const Game game = games_in(disk).at(0);
  ASSERT_EQ(game.undone_after(0).size(), 1U);
  EXPECT_EQ(game.undone[0].logged.move.action, Action::Develop);
}

TEST(TableSession, TellsATableNoHiddenCardUntilTheGameIsOver) {
  Game game = games_in(read_file(fixture("cases/binary/legal.pb"))).at(0);
  game.moves[0].note = "holds two Kasr";
  const auto changes_of = [](const Game& recorded, std::size_t moves) {
    std::vector<Change> changes{GameDetails::of(recorded)};
    for (const LoggedMove& logged : std::span(recorded.moves).first(moves)) changes.emplace_back(logged);
    return changes;
  };
  const std::vector<Change> in_play = changes_of(game, game.moves.size() / 2);
  const Json seen = events_json(in_play, Audience::Table);
  EXPECT_EQ(seen, events_json(changes_of(view_of(game, Audience::Table), game.moves.size() / 2)));
  EXPECT_NE(seen, events_json(in_play));

  SessionHost nowhere;
  TableSession session(nowhere, blake2b, in_play);
  Game guessed = GameDetails::of(game).game;
  std::swap(guessed.seats[0].hand, guessed.seats[1].hand);
  const Result<Json> guess(tl::in_place, Json{{"seq", 1}, {"start", schema_json(guessed)}});
  EXPECT_TRUE(session.take(guess).refusal);
  EXPECT_TRUE(session.take(guess, Audience::Table).repeat);
  EXPECT_EQ(session.answer({}, Language::English, Audience::Table)["state"]["fingerprint"], nullptr);

  const std::vector<Change> whole = changes_of(game, game.moves.size());
  EXPECT_EQ(events_json(whole, Audience::Table), events_json(whole));
  EXPECT_EQ(
      TableSession(nowhere, blake2b, whole).answer({}, Language::English, Audience::Table)["state"]["fingerprint"],
      fingerprint(game));
}

TEST(TableSession, AnOverlongRecordGetsItsPositionAndOnRequestItsFingerprint) {
  std::vector<Change> changes(most_moves_explained + 1, LoggedMove{{Colour::Blue, Action::Salam}});
  changes[0] = GameDetails{};
  SessionHost nowhere;
  TableSession session(nowhere, blake2b, changes);
  const Json brief = session.answer(session.store(changes.back(), false), Language::English);
  EXPECT_EQ(brief["findings"][0]["move"], most_moves_explained + 1);
  Json full = session.answer(session.take(parse_strictly("{}")), Language::English)["state"];
  EXPECT_EQ(std::exchange(full["fingerprint"], nullptr), fingerprint(session.live().game()));
  full["legal_moves"] = Json::array();
  EXPECT_EQ(brief["state"], full);
}

TEST(TableSession, AFrozenJournalWithAmendmentsOpensWhole) {
  const Game game = games_in(read_file(fixture("frozen/journal-amended/game.journal"))).at(0);
  EXPECT_EQ(fingerprint(game) + "\n", read_file(fixture("frozen/journal-amended/fingerprint")));
  EXPECT_EQ(game.undone.size(), 3U);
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
    ASSERT_TRUE(add_house_rule(game.rules.house_rules, "bar salam if salam by me >= 2"));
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
