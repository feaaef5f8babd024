#include <google/protobuf/util/json_util.h>

#include "game_log.pb.h"
#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

Game without(Losses losses, Game game) {
  if (losses.contains(Loss::Tags)) game.tags.clear();
  for (LoggedMove& logged : game.moves) logged.unix_millis = losses.contains(Loss::Times) ? 0 : logged.unix_millis;
  return game;
}

void assert_round_trip(Format format, Language language) {
  const std::vector<Game> games{any_game(), any_game()};
  const std::string log = log_of(games, format, language);
  RC_LOG() << log;
  // The name gives no hint.
  RC_ASSERT(games_in(log) == (std::vector{without(losses_in(games[0], format), games[0]),
                                          without(losses_in(games[1], format), games[1])}));
}

RC_GTEST_PROP(RoundTrip, Binary, ()) {
  assert_round_trip(one_in(2) ? Format::Binary : Format::Delimited, Language::English);
}
RC_GTEST_PROP(RoundTrip, Json, ()) { assert_round_trip(Format::JsonLog, Language::English); }
RC_GTEST_PROP(RoundTrip, JsonLines, ()) { assert_round_trip(Format::JsonLines, Language::English); }
RC_GTEST_PROP(RoundTrip, TextFormat, ()) { assert_round_trip(Format::TextFormat, Language::English); }
RC_GTEST_PROP(RoundTrip, EnglishSheet, ()) { assert_round_trip(Format::Sheet, Language::English); }
RC_GTEST_PROP(RoundTrip, ArabicSheet, ()) { assert_round_trip(Format::Sheet, Language::Arabic); }
RC_GTEST_PROP(RoundTrip, EnglishTable, ()) {
  assert_round_trip(one_in(2) ? Format::Csv : Format::Tsv, Language::English);
}
RC_GTEST_PROP(RoundTrip, ArabicTable, ()) {
  assert_round_trip(one_in(2) ? Format::Csv : Format::Tsv, Language::Arabic);
}

RC_GTEST_PROP(JsonReader, ReadsWhateverLibprotobufPrints, ()) {
  const std::vector<Game> games{any_game(), any_game()};
  v1::GameLog log;
  RC_ASSERT(log.ParseFromString(log_of(games)));
  google::protobuf::util::JsonPrintOptions options;
  options.add_whitespace = one_in(2);
  options.always_print_enums_as_ints = one_in(2);
  options.always_print_primitive_fields = one_in(2);
  options.preserve_proto_field_names = one_in(2);
  std::string json;
  RC_ASSERT(google::protobuf::util::MessageToJsonString(log, &json, options).ok());
  RC_ASSERT(games_in(json) == games);
  RC_ASSERT(games_in(log.DebugString()) == games);
}

TEST(Writer, RefusesWhatCouldNotBeReadBack) {
  Game game = sheet("blue salam");
  game.moves[0].note.assign(100'000, 'x');
  EXPECT_THROW(log_of({game}, Format::Sheet), Failure);
  EXPECT_EQ(games_in(log_of({game}, Format::JsonLog)).at(0), game);
}

}  // namespace
}  // namespace qalaa::test
