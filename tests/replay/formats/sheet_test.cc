#include "replay/core/unicode.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Readings = std::vector<std::pair<std::string, std::string>>;

constexpr std::string_view latin_seats = "game: 1\nblue: Amal\nyellow: Badr\nred: Dana\ngreen: Abu Salam\n";
constexpr std::string_view arabic_seats = "اللعبة: ١\nالأزرق: أمل\nالأصفر: عبد السلام\nالأحمر: هدية\nالأخضر: علي\n";

// Each line, after an attack by blue on red, is read as that move or gets that error.
void expect_readings(std::string_view seats, const Readings& readings) {
  for (const auto& [line, expected] : readings) {
    const LogEntry entry = read_log(std::string(seats) + "blue attack red with red safw\n" + line).at(0);
    EXPECT_EQ(entry.readable() ? testing::PrintToString(entry.game.moves.back().move) : ids_of(entry.errors).front(),
              expected)
        << line;
  }
}

TEST(Sheet, KnowsWhoseColourEachIs) {
  expect_readings(latin_seats, {{"red attack blue", "red attack blue"},
                                {"red attack blue safw", "red attack with blue safw arm"},
                                {"red attack blue with green safw", "red attack blue with green safw arm"},
                                {"red attack blue green safw", "red attack blue with green safw arm"},
                                {"red attack blue with green", "red attack blue with green safw arm"},
                                {"red attack blue castle green safw", "red attack blue with green safw arm"},
                                {"red attack on blue safw", "red attack blue"},
                                {"red defend blue", "red defend with blue kasr arm"},
                                {"red defend for blue", "red defend blue"},
                                {"red defend Badr", "red defend yellow"},
                                {"red truce yellow", "red truce with yellow naqsh arm"},
                                {"red develop red", "red develop red"},
                                {"red develop blue castle", "red develop blue"},
                                {"red salam green safw", "red salam with green safw arm"},
                                {"blue hit naqsh slot 2", "blue hit with red naqsh foot slot 2"},
                                {"blue hit naqsh arm", "blue hit with red naqsh arm"},
                                {"blue hit green", "blue hit green"},
                                {"blue hit Badr base", "blue hit yellow with yellow base"},
                                {"blue hit ?", "blue hit"}});
}

TEST(Sheet, AsksWhereItWouldHaveToGuess) {
  expect_readings(latin_seats, {{"red develop blue", "words.develop-whose"},
                                {"red attack blue safw green", "words.whose-colour"},
                                {"red attack blue green", "words.two-castles"},
                                {"red attack", "words.no-target"},
                                {"red salam blue", "words.card-without-kind"},
                                {"red attack blue with kasr", "words.card-without-colour"},
                                {"blue hit slot 6", "set-up.slot"},
                                {"blue hit 2", "told.two-hits"},
                                {"Amal (red) salam", "told.assumed"},
                                {"Badr Amal truce", "words.no-player"},
                                {"defend red", "words.no-player"},
                                {"red", "words.no-action"},
                                {"Amel: salam", "words.unknown"},
                                {"????? ????", "words.lost-arabic"},
                                {"table: red defend", "sheet.move-after-key"},
                                {"rules: must_defend", "sheet.late-heading"}});
}

TEST(Sheet, ReadsEnglishAsPeopleWriteIt) {
  expect_readings(latin_seats,
                  {{"2) Dana defends the attack.", "red defend"},
                   {"- Badr offers a truce", "yellow truce"},
                   {"Amal refuses the truce", "blue refuse"},
                   {"Move 2: Abu Salam plays Salam", "green salam"},
                   {"Badr gives a gift to Dana", "yellow gift red"},
                   {"Badr develops his own castle", "yellow develop"},
                   {"Amal destroys Dana's base in slot 3", "blue hit red with red base slot 3"},
                   {"Dana: attack Badr", "red attack yellow"},
                   {"Badr attacks the red castle with a green attack card", "yellow attack red with green safw arm"},
                   {"Dana -> defend", "red defend"},
                   {"Amal hits a naqsh card from Dana's castle", "blue hit red with red naqsh foot"},
                   {"Dana passes her turn", "red pass"},
                   {"Dana defended it", "red defend"},
                   {"Badr discards", "yellow salam"},
                   {"and then Badr plays Salam face down", "yellow salam"},
                   {"Badr offers Amal a truce", "yellow truce"},
                   {"Amal accepts Badr's truce", "blue accept"},
                   {"Dana defends against Amal", "red defend"},
                   {"Dana defends against Amal's attack with red kasr", "red defend with red kasr arm"},
                   {"Badr attack against Dana", "yellow attack red"},
                   {"Amal hits the third slot", "blue hit slot 3"},
                   {"Amal hit a safw foot, slot #3 # a note", "blue hit with red safw foot slot 3"},
                   {"Dana attacks Amal w/ blue safw", "red attack blue with blue safw arm"}});
}

TEST(Sheet, ReadsArabicAsPeopleWriteIt) {
  expect_readings(arabic_seats, {{"عبد السلام سلام", "yellow salam"},
                                 {"عبدالسلام يلعب سلام", "yellow salam"},
                                 {"عبد السلام", "words.no-action"},
                                 {"هدية هدية لعلي", "red gift green"},
                                 {"أمل تهاجم علي", "blue attack green"},
                                 {"علي يهجم على أمل", "green attack blue"},
                                 {"علي يهجم علي امل", "green attack blue"},
                                 {"طوّر علي قلعته", "green develop"},
                                 {"أهدت أمل للأحمر", "blue gift red"},
                                 {"علي هدنة زرقاء", "green truce with blue naqsh arm"},
                                 {"علي يعرض هدنة عن الأحمر", "green truce red"},
                                 {"أمل توافق على الهدنة", "blue accept"},
                                 {"علي يصد الهجوم بورقة دفاع حمراء", "green defend with red kasr arm"},
                                 {"أمل دمرت قدم النقش في الخانة الثانية", "blue hit with red naqsh foot slot 2"},
                                 {"أمل تدمر أساس قلعة هدية", "blue hit red with red base"},
                                 {"أمل تهاجم الأصفر صفو أخضر", "blue attack yellow with green safw arm"},
                                 {"هدنة زرقاء", "red truce with blue naqsh arm"},
                                 {"أمل هدنة علي الأصفر", "words.two-readings"},
                                 {"علي يصد هجوم الأزرق", "green defend"},
                                 {"قامت أمل بالهجوم ع الأصفر", "blue attack yellow"},
                                 {"ثم أمل هجوم ضد علي", "blue attack green"},
                                 {"وأمل تهاجم عليًّا", "blue attack green"},
                                 {"هجوم من أمل على علي", "blue attack green"},
                                 {"هدنة من علي", "green truce"},
                                 {"تدمير أمل", "blue hit"},
                                 {"تدمير الأحمر", "words.who-hits"},
                                 {"الأحمر تدمير", "red hit"},
                                 {"أمل تلعب ورقة سلام", "blue salam"}});
}

TEST(Sheet, APlayersOwnColourInBracketsIsNoCard) {
  expect_readings(latin_seats, {{"Badr (yellow) offers a truce for Dana (red)", "yellow truce red"},
                                {"yellow (Badr) truce red (Dana)", "yellow truce red"},
                                {"green (Abu Salam) salam", "green salam"},
                                {"Badr truce for Dana (red naqsh)", "yellow truce red with red naqsh arm"},
                                {"Badr truce for Dana (blue)", "yellow truce red with blue naqsh arm"},
                                {"Badr truce for Dana red", "yellow truce red with red naqsh arm"}});
}

TEST(Sheet, AResultMayBeAListWithTheWinnerBelowIt) {
  const std::string game = std::string(latin_seats) + "Amal salam\nResult:\nAmal (blue) 9\nBadr: 13 points\n";
  const Game read = games_in(game + "winner: Badr").at(0);
  EXPECT_THAT(read.result, ElementsAre(Claim{Colour::Blue, 9}, Claim{Colour::Yellow, 13}));
  EXPECT_EQ(read.tags.at("winner"), "Badr");
  for (const std::string last : {"2. Badr salam", "Bader: salam", "Badr: slam", "Dana 9 9"})
    EXPECT_FALSE(read_log(game + last).at(0).readable()) << last;
  EXPECT_FALSE(read_log(std::string(latin_seats) + "Amal salam\n2. Badr").at(0).readable());
}

TEST(Sheet, SaysHowToSeatPlayersWhoAreOnlyNamed) {
  EXPECT_THAT(ids_of(read_log("Amal: blue\nAmal salam").at(0).errors), ElementsAre("sheet.nobody-seated"));
}

TEST(Sheet, DropsWhatAChatAppPutsBeforeALine) {
  Readings readings;
  for (const std::string prefix :
       {"[14/03/2026, 18:22:05] Table 3: ", "14/03/2026, 18:23 - Amal: ", "3/14/26, 6:23 PM - Salam: ", "[18:22] ",
        "18:22 Badr: ", "\u200f١٤\u200f/٣\u200f/٢٠٢٦، ٦:٢٣ م - عبد السلام: ", "[6:22 pm, 14/3/2026] +966 50 000 0000: ",
        "Huda, [14.03.2026 18:22]\n"}) {
    readings.emplace_back(prefix + "2. Dana defend # at 18:20", "red defend");
  }
  expect_readings(latin_seats, readings);
}

TEST(Sheet, ANameThatIsAColourOrIsSharedIsAnError) {
  expect_readings(
      "blue: Green\nyellow: Ali\nred: Ali\ngreen: Faris\n",
      {{"Green salam", "words.two-readings"}, {"Ali salam", "words.shared-name"}, {"Faris salam", "green salam"}});
}

TEST(Sheet, ADeckMayHaveItsOwnColours) {
  expect_readings("colours: blue, yellow, purple, بنفسجي\n", {{"purple attack yellow", "red attack yellow"},
                                                              {"blue attack القلعة البنفسجية", "blue attack green"}});
}

TEST(Sheet, ListsEveryBadLineAndSpoilsOnlyThatGame) {
  const std::vector<LogEntry> entries =
      read_log("game: a\nblue salam\ngame: b\nblue atack red\nred defend\ngren salam\ngame: c\nblue salam");
  ASSERT_EQ(entries.size(), 3U);
  EXPECT_TRUE(entries[0].readable() && entries[2].readable());
  ASSERT_EQ(entries[1].errors.size(), 2U);
  EXPECT_EQ(entries[1].errors[0].place.line, 4U);
  EXPECT_EQ(entries[1].errors[0].place.text, "blue atack red");
  EXPECT_EQ(std::get<std::string>(entries[1].errors[0].args.at(1).value), "attack");
  EXPECT_EQ(std::get<std::string>(entries[1].errors[1].args.at(1).value), "green");
}

TEST(Sheet, NeverTakesAMoveForATitleATagOrASeat) {
  for (const std::string first : {"blu devlop", "bleu salam", "Amel: attack Badr", "Scorer: blue attack red",
                                  "blue: atack red", "1. Amal develop", "الازرك يطوور"}) {
    EXPECT_FALSE(read_log(first + "\nyellow salam").at(0).readable()) << first;
  }
  EXPECT_FALSE(read_log(std::string(latin_seats) + "Amel: salam\nBadr salam").at(0).readable());
  EXPECT_EQ(games_in("blue: salam\nyellow: develop").at(0).moves.size(), 2U);
  EXPECT_EQ(games_in("blue: Salam\nyellow: Badr\nred: Dana\ngreen: Faris").at(0).seats[0].name, "Salam");
  EXPECT_EQ(games_in("blue salam\ngame: 2\nblue salam").size(), 2U);
}

TEST(Sheet, TwoGamesThatRunTogetherAreAnErrorAndNotFouls) {
  EXPECT_THAT(ids_of(read_log("blue salam\nresult: blue 11\nblue salam").at(0).errors),
              ElementsAre("sheet.move-after-result"));
  EXPECT_THAT(ids_of(read_log("blue salam\nseat blue: Amal").at(0).errors), ElementsAre("draft.late-seat"));
}

TEST(Sheet, WarnsOfWhatMayBeASlip) {
  const auto warnings = [](const std::string& lines) {
    return ids_of(read_log(std::string(latin_seats) + lines).at(0).warnings);
  };
  EXPECT_THAT(warnings("referee: Huda\ndate: the Ides of March\n1. blue salam\n2. yellow salam"), IsEmpty());
  EXPECT_THAT(warnings("rond: 3"), ElementsAre("sheet.tag-near-key"));
  EXPECT_THAT(warnings("1. blue salam\n3. red salam\n4. green salam"), ElementsAre("draft.out-of-sequence"));
  EXPECT_THAT(ids_of(read_log("blue salam").at(0).warnings), ElementsAre("draft.default-seats"));
}

TEST(Sheet, ReadsHeadings) {
  const Game game = games_in(
                        "Haykal al-Hakim: The Castle\nevent: Spring Cup\ngame: r1#3 # late\nround: ١\nrules: Must "
                        "Defend، base_points = ٧\n"
                        "seat red: Dana\nseat blue: Amal\nseat green:\nseat yellow: Badr\nreferee: Huda\nAmal's hand: "
                        "red safw blue kasr ? ؟\n"
                        "castle red: safw, base, ?, naqsh, safw\nDana salam # quickly\nresult: Amal: 9, 13 Badr")
                        .at(0);
  EXPECT_EQ(game.id, "r1#3");
  EXPECT_EQ(game.event + game.round, "Spring Cup1");
  EXPECT_EQ(game.rules, (Rules{{Option::MustDefend}, {7, 2, 1}}));
  EXPECT_EQ(game.seating(), (Seating{Colour::Red, Colour::Blue, Colour::Green, Colour::Yellow}));
  EXPECT_EQ(game.tags.at("referee"), "Huda");
  EXPECT_THAT(game.seat(Colour::Blue).hand, ElementsAre(Card{Colour::Red, Kind::SafwArm},
                                                        Card{Colour::Blue, Kind::KasrArm}, std::nullopt, std::nullopt));
  EXPECT_EQ(game.seat(Colour::Red).castle.at(1), (Card{Colour::Red, Kind::Base}));
  EXPECT_EQ(game.moves.at(0).note, "quickly");
  EXPECT_THAT(game.result, ElementsAre(Claim{Colour::Blue, 9}, Claim{Colour::Yellow, 13}));
}

TEST(Sheet, ReadsHeadingsAsPeopleWriteThem) {
  const std::vector<Game> games = games_in(
      "Friday at the club\nGame 1\nblue salam\nFinal score: blue 11 - red 11\nبطولة الحي\nاللعبة رقم ٢\nرقم الطاولة: "
      "٣\nالحركات:\nالأزرق سلام\nالنتيجة النهائية: الأزرق ١١ والأحمر ١١");
  ASSERT_EQ(games.size(), 2U);
  EXPECT_EQ(games[0].id + games[1].id + games[1].table, "123");
  EXPECT_EQ(games[0].result, games[1].result);
}

TEST(Sheet, HouseRulesAreHeadingsOrStandAmongTheRules) {
  const Game game =
      games_in("house rule: bar attack on partner\nrules: teams\nقاعدة خاصة: add 3 if hit on me = 0\nblue salam").at(0);
  EXPECT_EQ(game.rules.house_rules.all().size(), 2U);
  EXPECT_EQ(games_in("rules: teams, bar attack on partner; add 3 if hit on me = 0\nblue salam").at(0).rules,
            game.rules);
  for (const Format format : {Format::Sheet, Format::Csv}) {
    for (const Language language : all_languages) EXPECT_EQ(games_in(log_of({game}, format, language)).at(0), game);
  }
  for (const std::string bad : {"house rule: bar atack", "house rule: bar attack on partner"})
    EXPECT_FALSE(read_log(bad + "\nblue salam").at(0).readable()) << bad;
}

TEST(Sheet, OtherTextIsNoGame) { EXPECT_FALSE(read_log("Remember to bring\nthe tea: two flasks\n").at(0).readable()); }

RC_GTEST_PROP(Text, IsValidUtf8IfDecodingReplacesNothing, ()) {
  const auto pieces =
      rc::gen::element<std::string>("a", " ", "س", "€", "😀", "\xD8", "\xB3", "\xC0\x80", "\xE2\x82", "\xFF");
  std::string text;
  for (const std::string& piece : *rc::gen::resize(6, rc::gen::container<std::vector<std::string>>(pieces)))
    text += piece;
  RC_ASSERT(is_valid_utf8(text) == (code_points(text).find(U'\uFFFD') == std::u32string::npos));
}

TEST(Sheet, OneGamesNamesMeanNothingInTheNext) {
  const std::vector<LogEntry> games = read_log(
      "game: a\nblue: Sara\nyellow: Sara Khan\nred: Dana\ngreen: Faris\nSara K salam\n"
      "game: b\nblue: Ali\nyellow: Badr\nred: Ali Karim\ngreen: Omar\nAli K salam\n");
  EXPECT_EQ(games.at(0).game.moves.at(0).move.player, Colour::Yellow);
  EXPECT_EQ(games.at(1).game.moves.at(0).move.player, Colour::Red);
}

}  // namespace
}  // namespace qalaa::test
