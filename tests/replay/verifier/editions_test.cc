#include "game_log.pb.h"
#include "replay/core/fit.h"
#include "replay/formats/protobuf/decoder.h"
#include "replay/formats/protobuf/encoder.h"
#include "replay/formats/protobuf/rules_file.h"
#include "replay/host/rules_path.h"
#include "tests/support/differential.h"
#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

LogEntry as_read(const Game& game) {
  LogEntry entry;
  decode_game(encode_game(game), 0, entry);
  return entry;
}

std::string_view error_of(const LogEntry& entry) { return entry.readable() ? "" : entry.errors.front().id.key; }

Game duel() { return {.seats = {{Colour::Green}, {Colour::Blue}}, .rules = {.set_up = {.players = 2}}}; }

TEST(Settings, AreTheFieldsOfTheSchema) {
  const google::protobuf::Descriptor& schema = *v1::Rules::descriptor();
  ASSERT_EQ(std::ssize(all_settings()) + 1, schema.field_count());
  for (const Setting& setting : all_settings()) {
    const google::protobuf::FieldDescriptor& field = *schema.FindFieldByNumber(static_cast<int>(setting.field));
    EXPECT_EQ(setting.name, field.name());
    EXPECT_EQ(setting.is_option(), field.type() == google::protobuf::FieldDescriptor::TYPE_BOOL) << setting.name;
  }
}

RC_GTEST_PROP(Settings, SurviveTheWireAndTheRulesLine, ()) {
  const Game game = any_game(any_edition());
  RC_ASSERT(as_read(game).game == game);
  RC_ASSERT(disagreement_with_libprotobuf(encode_game(game)).empty());
  RC_ASSERT(game.rules == Rules{} || rules_named(to_string(game.rules)).applied_to({}) == game.rules);
}

TEST(Settings, DevelopmentsFollowTheNaqshPointsUntilTheyHaveTheirOwn) {
  EXPECT_EQ(to_string(parse_rules("naqsh_points: 3").value()), "naqsh_points=3");
  EXPECT_EQ(to_string(parse_rules("naqsh_points: 3 development_points: 2").value()),
            "naqsh_points=3, development_points=2");
  EXPECT_EQ(parse_rules("development_points: 0").value().points.of(Kind::NaqshArm), 0);
}

TEST(AGame, ThatDoesNotFitItsRulesIsUnreadable) {
  const auto error_after = [](const auto& change) {
    Game game = duel();
    change(game);
    return error_of(as_read(game));
  };
  const Card red{Colour::Red, Kind::SafwArm};
  EXPECT_EQ(error_after([](Game& /*game*/) {}), "");
  EXPECT_EQ(error_after([](Game& game) { game.rules = {}; }), "set-up.seats");
  EXPECT_EQ(error_after([](Game& game) { game.seats[0].colour = Colour::Blue; }), "game.seats");
  EXPECT_EQ(error_after([](Game& game) { game.rules.set_up.players = 5; }), "setting.out-of-range");
  EXPECT_EQ(error_after([](Game& game) { game.rules.set(Option::Teams); }), "set-up.teams-need-four");
  EXPECT_EQ(error_after([](Game& game) { game.rules.set_up = {2, 0, 0, 0}; }), "set-up.empty-hands");
  EXPECT_EQ(error_after([](Game& game) { game.rules.set_up.kasr_feet = 3; }), "set-up.castle-too-large");
  EXPECT_EQ(error_after([](Game& game) { game.rules.set_up = {2, 2, 2, 2, 0, 0}; }), "set-up.castle-too-small");
  EXPECT_EQ(error_after([&](Game& game) { game.seats[0].hand = {red}; }), "set-up.unseated-card");
  EXPECT_EQ(error_after([&](Game& game) { game.seats[1].castle = {red}; }), "set-up.unseated-card");
  EXPECT_EQ(error_after([](Game& game) { game.result = {{Colour::Red, 11}}; }), "set-up.unseated-score");
  for (const Move& move : {Move{Colour::Red, Action::Pass},
                           {Colour::Blue, Action::Salam, red},
                           {Colour::Blue, Action::Attack, {}, Colour::Red}})
    EXPECT_EQ(error_after([&](Game& game) { game.moves = {{move}}; }), "set-up.unseated-move") << move;
}

TEST(AGame, MayNameASixthSlotOnlyIfItsCastlesHaveOne) {
  const Move hit{.player = Colour::Blue, .action = Action::Hit, .slot = Slot::Sixth};
  EXPECT_EQ(error_of(as_read(game_of({hit, hit, hit}, {.set_up = {.kasr_feet = 1}}))), "");
  EXPECT_EQ(error_of(as_read(game_of({hit, hit, hit}))), "set-up.slot");
}

TEST(ChosenRules, DecideAnewWhetherAGameFits) {
  Game unlabelled = duel();
  unlabelled.rules = {};
  LogEntry entry = as_read(unlabelled);
  choose_rules({duel().rules}, entry);
  EXPECT_EQ(error_of(entry), "");
  choose_rules({Rules{}}, entry);
  EXPECT_EQ(error_of(entry), "set-up.seats");
}

TEST(ChosenRules, DoNotHideARulesLineThatWasRefused) {
  LogEntry entry = read_log("rules: must_defend, teams, players=3\nblue: A\nyellow: B\nred: C\nblue salam\n").at(0);
  choose_rules({.changes = {*parse_rule_change("base_points=6")}}, entry);
  EXPECT_EQ(error_of(entry), "set-up.teams-need-four");
}

TEST(ARulesFile, HasEachMistakePlacedOnItsLine) {
  const auto mistake = [](const std::string& text) {
    const Problem problem = parse_rules(text).error();
    return std::to_string(problem.place.line) + " " + std::string(problem.id.key);
  };
  EXPECT_EQ(mistake("# A duel\nplayers: 2\nno_gift: true\n"), "3 setting.unknown");
  EXPECT_EQ(mistake("teams: true\n\nsafw_arms: 4\nhit_points: 1"), "3 setting.out-of-range");
  EXPECT_EQ(mistake("hit_points: 1\nplayers = 2\n"), "2 rules-file.syntax");
  EXPECT_EQ(mistake("teams\nplayers: 4\n"), "1 rules-file.syntax");
  EXPECT_EQ(mistake("teams: maybe\nplayers: 4\n"), "1 setting.not-a-switch");
  EXPECT_EQ(mistake("teams: true\nplayers: 3\nkasr_feet: 1"), "2 set-up.teams-need-four");
  EXPECT_EQ(mistake("teams: true\nteams: false\n"), "2 event.repeated-key");
  EXPECT_EQ(mistake("house_rules: [\n\"bar salam\",\n'bar salom']\n"), "3 house-rule.word");
  EXPECT_EQ(mistake("teams: true\nhouse_rules: \"bar salam\n"), "2 rules-file.syntax");
  EXPECT_EQ(mistake("{\n\"teams\": true,\n\"giftPoints\": -1\n}"), "3 setting.out-of-range");
  EXPECT_EQ(mistake("{\n\"team\": true\n}"), "2 setting.unknown");
}

TEST(SampleEditions, AreWhatTheirNamesSay) {
  EXPECT_EQ(load_rules(fixture("editions/two-players.rules")).set_up.players, 2);
  EXPECT_TRUE(load_rules(fixture("editions/teams.rules")).has(Option::Teams));
  EXPECT_EQ(load_rules(fixture("editions/long-game.rules")).set_up.hand_size(), 9);
}

TEST(AFieldOutsideTheGames, IsLeftOutWithAWarningUnlessItMayBeAGame) {
  const std::string game = log_of({duel()});
  for (const std::string field : {"\x7A\x03"
                                  "app",
                                  "\x6A\x03"
                                  "app",
                                  "\x78\x01"}) {
    const std::vector<LogEntry> entries = read_log(game + field + game + field, "log.pb");
    ASSERT_EQ(entries.size(), 2U);
    for (const LogEntry& entry : entries) EXPECT_TRUE(entry.readable() && entry.warnings.size() == 1);
  }
  // That letter is the key of a field 15.
  const std::vector<LogEntry> entries = read_log(game + "z" + game.substr(1) + game, "log.pb");
  EXPECT_EQ(std::ranges::count(entries, false, &LogEntry::readable), 1);
}

}  // namespace
}  // namespace qalaa::test
