#include "replay/formats/protobuf/encoder.h"
#include "replay/formats/protobuf/wire.h"
#include "tests/support/differential.h"
#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;

std::vector<Game> three_games() {
  std::vector<Game> games = games_in(read_file(fixture("cases/binary/legal.pb")));
  games.resize(3);
  return games;
}

std::string field(std::uint32_t number, const std::string& bytes) {
  std::string message;
  wire::put_bytes(message, number, bytes);
  return message;
}

// The error of a game with these bytes added, between two sound games that must still be read.
std::string error_with(const std::string& extra) {
  const std::vector<Game> games = three_games();
  const std::vector<LogEntry> entries =
      read_log(log_of({games[0]}) + field(1, encode_game(games[1]) + extra) + log_of({games[2]}));
  if (entries.size() != 3 || entries[0].game != games[0] || entries[2].game != games[2])
    return "its neighbours were lost";
  if (entries[1].readable()) return "";
  return entries[1].errors.front().place.byte ? ids_of(entries[1].errors).front() : "no offset";
}

TEST(Binary, ReadsALogABareGameAndADelimitedStream) {
  const std::vector<Game> games = three_games();
  EXPECT_EQ(games_in(log_of(games)), games);
  EXPECT_EQ(games_in(log_of(games, Format::Delimited)), games);
  EXPECT_THAT(games_in(encode_game(games[0])), ElementsAre(games[0]));
}

TEST(Binary, NamesWhatMakesAGameUnreadable) {
  EXPECT_EQ(error_with("\x10\x02"), "game.newer-version");
  EXPECT_EQ(error_with(field(5, "\x08\x01\x10\x0B")), "game.unknown-value");
  EXPECT_EQ(error_with(field(5, "\x08\x01\x10\x09\x18\x12")), "game.unknown-value");
  EXPECT_EQ(error_with(field(5, "\x10\x09")), "game.move-without-player");
  EXPECT_EQ(error_with(field(5, "\x08\x01")), "game.move-without-action");
  EXPECT_EQ(error_with(field(5, "\x08\x01\x10\x01")), "game.move-without-target");
  EXPECT_EQ(error_with(field(5, "\x08\x01\x10\x06\x28\x06")), "set-up.slot");
  EXPECT_EQ(error_with(field(4, "\x08\x01")), "game.seats");
  EXPECT_EQ(error_with(field(6, "\x10\x09")), "game.score-without-player");
  EXPECT_EQ(error_with(field(7, "\xA0\x06\x01")), "game.unknown-option");
  EXPECT_EQ(error_with(field(7, "\x40\xE9\x07")), "setting.out-of-range");
  EXPECT_EQ(error_with(field(3, "\xFF")), "game.bad-text");
  EXPECT_EQ(error_with("\x28\x01"), "game.damaged");
}

TEST(Binary, RefusesAGamePastALimit) {
  std::string moves;
  for (std::size_t move = 0; move < max_game_moves; ++move) moves += field(5, "\x08\x01\x10\x0A");
  EXPECT_EQ(error_with(moves), "limit.game-moves");
  EXPECT_EQ(error_with(field(8, std::string(max_game_bytes, 'x'))), "limit.game-bytes");
}

TEST(Binary, WarnsOfAFieldFromALaterSchema) {
  const LogEntry entry = read_log(field(1, encode_game(three_games()[0]) + field(40, "new"))).at(0);
  EXPECT_TRUE(entry.readable());
  EXPECT_THAT(ids_of(entry.warnings), ElementsAre("game.unknown-field"));
}

TEST(Binary, LeavesOutAFieldAfterTheGamesWhateverItsNumber) {
  const std::vector<Game> games = three_games();
  for (std::uint32_t number = 2; number <= 40; ++number) {
    std::string as_number;
    wire::put_number(as_number, number, 1);
    const std::string timestamp = "\x08\x80\xE2\xCF\xAA\x06\x10\x05";
    for (const std::string& later : {field(number, "Spring Cup"), field(number, "hi"), field(number, ""), as_number,
                                     field(number, field(1, "abc")), field(number, timestamp)}) {
      const std::vector<LogEntry> entries = read_log(log_of(games) + later, "cup.pb");
      ASSERT_EQ(entries.size(), 3U) << number;
      EXPECT_EQ(entries[2].game, games[2]) << number;
      EXPECT_THAT(ids_of(entries[2].warnings), ElementsAre("binary.foreign-field")) << number;
    }
  }
}

TEST(Binary, ALengthThatCutsOffAnyOfThePlayIsDamage) {
  Game game = three_games()[0];
  game.rules.points.base = 7;
  const std::string whole = encode_game(game);
  wire::Cursor cursor(whole);
  for (cursor.skip(cursor.key()); cursor.more(); cursor.skip(cursor.key())) {
    const std::string log = field(1, whole.substr(0, whole.size() - cursor.rest().size())) + std::string(cursor.rest());
    const LogEntry entry = read_log(log, "cup.pb").at(0);
    EXPECT_TRUE(!entry.readable() || (entry.game.moves == game.moves && entry.game.rules == game.rules));
  }
}

TEST(Binary, AnEmptyFileIsNoPass) { EXPECT_THAT(ids_of(read_log("").at(0).errors), ElementsAre("file.no-game")); }

TEST(Binary, ACutAtAnyByteKeepsTheWholeGamesAndIsReported) {
  const std::vector<Game> games = three_games();
  const std::string log = log_of(games);
  for (std::size_t length = log_of({games[0]}).size() + 1; length < log_of({games[0], games[1]}).size(); ++length) {
    const std::vector<LogEntry> entries = read_log(log.substr(0, length), "cut.pb");
    ASSERT_EQ(entries.size(), 2U) << length;
    EXPECT_EQ(entries[0].game, games[0]);
    EXPECT_THAT(ids_of(entries[1].errors), ElementsAre("binary.cut")) << length;
  }
}

TEST(Binary, DamageAtAnyByteOfAGameSparesItsNeighbours) {
  const std::vector<Game> games = three_games();
  const std::string log = log_of(games);
  for (std::size_t at = log_of({games[0]}).size(); at < log_of({games[0], games[1]}).size(); ++at) {
    std::string damaged = log;
    damaged[at] = static_cast<char>(~damaged[at]);
    const std::vector<LogEntry> entries = read_log(damaged, "damaged.pb");
    ASSERT_GE(entries.size(), 3U) << at;
    EXPECT_EQ(entries.front().game, games[0]) << at;
    EXPECT_EQ(entries.back().game, games[2]) << at;
  }
}

TEST(Decoder, ReadsOddEncodingsAsLibprotobufDoes) {
  const std::string game = encode_game({});
  for (const std::string& odd :
       {field(5, "\x10\x09\x08\x03\x08\x01"), field(5, "\x08\x81\x80\x00\x10\x09"s),
        field(5, "\x08\x81\x80\x80\x80\x10\x10\x09"), field(7, "\x08\x01\x40\x07") + field(7, "\x08\x00\x10\x01"s),
        field(3, "a") + field(3, "b"), field(13, field(2, "no key")),
        field(13, field(1, "k") + field(2, "1")) + field(13, field(1, "k") + field(2, "2")),
        "\xA3\x06\x08\x01\xA4\x06"s, field(6, "\x08\x01\x10\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x01")}) {
    EXPECT_TRUE(read_log(field(1, game + odd)).at(0).readable()) << testing::PrintToString(odd);
    EXPECT_EQ(disagreement_with_libprotobuf(game + odd), "");
  }
  const std::string unpacked_hand = field(4, "\x08\x01\x18\x10" + field(3, "\x1A\x11") + "\x18\x0F") +
                                    field(4, "\x08\x02") + field(4, "\x08\x03") + field(4, "\x08\x04");
  EXPECT_EQ(games_in(field(1, unpacked_hand)).at(0).seats[0].hand.size(), 4U);
  EXPECT_EQ(disagreement_with_libprotobuf(unpacked_hand), "");
}

TEST(Decoder, RecallsAMoveOnlyWhereItsBytesSayNothingElse) {
  const std::string salam = "\x08\x01\x10\x09";
  const std::string long_key = "\xAA\x00\x04"s + salam;
  const std::string long_length = "\x2A\x84\x00"s + salam;
  const std::string with_time = field(5, salam + "\x38\x07");
  const std::string with_note = field(5, salam + field(6, "a"));
  const std::string with_unknown_field = field(5, salam + "\x78\x01");
  for (const std::string& move : {field(5, salam), long_key, long_length, with_time, with_note, with_unknown_field}) {
    const std::string game = encode_game({}) + move + field(8, "enough bytes to follow");
    EXPECT_EQ(disagreement_with_libprotobuf(game), "") << testing::PrintToString(move);
    EXPECT_EQ(games_in(field(1, game)).at(0).moves.size(), 1U);
  }
}

TEST(Decoder, ReadsMoreKindsOfMoveThanItCanRemember) {
  Game game;
  for (const Colour player : all_colours) {
    for (const Action action : all_actions) {
      for (std::size_t target = 0; target < all_colours.size() * all_kinds.size() * qalaa::SetUp{}.slots().size();
           ++target) {
        const Card card{all_colours[target % all_colours.size()], all_kinds[target % all_kinds.size()]};
        game.moves.push_back({{.player = player,
                               .action = action,
                               .card = card,
                               .slot = qalaa::SetUp{}.slots()[target % qalaa::SetUp{}.slots().size()]}});
      }
    }
  }
  // Only a short game takes the quick path.
  for (auto first = game.moves.begin(); first != game.moves.end(); first += 20)
    ASSERT_EQ(disagreement_with_libprotobuf(encode_game({.moves = {first, first + 20}})), "");
}

RC_GTEST_PROP(Decoder, AgreesWithLibprotobufOnSoundAndDamagedGames, ()) {
  const std::string sound = encode_game(any_game());
  RC_ASSERT(disagreement_with_libprotobuf(sound).empty());
  for (int attempt = 0; attempt < 20; ++attempt) {
    std::string bytes = sound;
    bytes.replace(any_index(bytes.size()), any_index(2), any_index(3), static_cast<char>(any_index(256)));
    RC_ASSERT(disagreement_with_libprotobuf(bytes) == std::string());
  }
}

}  // namespace
}  // namespace qalaa::test
