#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "engine/codes.h"
#include "replay/core/unicode.h"
#include "replay/formats/sheet/move_words.h"
#include "replay/formats/sheet/spelling.h"
#include "replay/verifier/judge.h"
#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::string_view four_seats = "Tom (blue), Sara (yellow), علي (red), منة (green)\n";

LogEntry told(const std::string& moves) { return read_log(std::string(four_seats) + moves).at(0); }

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (; times > 0; --times) all += text;
  return all;
}

std::string rounds(int count) { return repeated("Tom salam\nSara salam\nعلي سلام\nمنة سلام\n", count); }

// With the scores that its moves give, so that guesses may stand.
LogEntry told_with_result(const std::string& moves) {
  const Game game = told(moves).game;
  std::string result = "\nresult:";
  for (const Colour player : game.players())
    result += fmt::format(" {} {}", code_of(player), *judge(game, game.rules).scores[player].begin());
  return told(moves + result);
}

std::vector<std::string> who_did_what(const Game& game) {
  std::vector<std::string> moves;
  moves.reserve(game.moves.size());
  for (const LoggedMove& logged : game.moves)
    moves.push_back(fmt::format("{} {}", code_of(logged.move.player), code_of(logged.move.action)));
  return moves;
}

std::vector<std::string> moves_of(const std::string& lines) { return who_did_what(told(lines).game); }

TEST(ToldNames, AreNoPartOfAVerbsWording) {
  EXPECT_THAT(moves_of("Tom salam\nSara salam\nعلي هجم على منة\nضرب علي نقش"),
              ElementsAre("blue salam", "yellow salam", "red attack", "red hit"));
  EXPECT_THAT(moves_of("Tom attacks Sara\nنزل علي كسر"), ElementsAre("blue attack", "red defend"));
  EXPECT_FALSE(told("Tom attacks Sara\nغطى علي").readable());
}

TEST(Told, EverybodyIncludesAPlayerWhoHasNoCardLeft) {
  EXPECT_THAT(told(rounds(5) + "Tom salam\nSara salam\nعلي سلام\nمنة سلام\nTom salam\nall four discard").game.moves,
              testing::SizeIs(29));
}

TEST(Told, TwoPronounsAreTwoPlayers) {
  EXPECT_TRUE(told("Tom attacks Sara. She defends, and he destroys a safw").readable());
  EXPECT_TRUE(told("Tom attacks Sara\nSara truce\nTom accepts\nHe destroys one of her safws").readable());
  EXPECT_FALSE(told("Tom attacks Sara. She defends, and she destroys a safw").readable());
}

TEST(Told, ATruceThatIsGivenIsAccepted) {
  EXPECT_THAT(moves_of("Tom attacks Sara, she asks for a truce and he gives it to her"),
              ElementsAre("blue attack", "yellow truce", "blue accept"));
}

TEST(Told, ACardNamedAfterARefusalIsNotLost) {
  EXPECT_THAT(moves_of("Tom attacks Sara. She offers a truce but Tom rejects it and ends her base"),
              ElementsAre("blue attack", "yellow truce", "blue refuse", "blue hit"));
  EXPECT_FALSE(told("Tom attacks Sara. She offers a truce. Tom rejects it, her base\nSara salam").readable());
}

TEST(Told, AWordAfterANameMayTellAnotherMoveThanTheOneBesideIt) {
  for (const char* round : {"Tom salam, Sara finishes\n", "Tom finishes, Sara salam\n", "Tom salam وSara ورت\n"}) {
    const std::string play = round + std::string("علي سلام\nمنة سلام\n") + rounds(5);
    EXPECT_TRUE(told(play + "result: blue 11, yellow 11, red 11, green 11").readable()) << round;
    EXPECT_FALSE(told(play + "result: blue 13, yellow 13, red 11, green 11").readable()) << round;
  }
}

TEST(Told, AFoulNeedsNoQuestionForWordsThatOnlyPlaceOrRestateItsMove) {
  for (const char* foul : {"Round 1 - Tom attacks Sara. منة destroys a safw", "Tom gave Sara a yellow kasr as a gift"})
    EXPECT_TRUE(told(foul).readable()) << foul;
}

TEST(Told, AHitInTwoVerbsIsOneHitByThePlayerWhoIsNamed) {
  for (const char* hit : {"منة hits Sara's castle and destroys a safw", "منة hits and destroys Sara's base",
                          "منة hit Sara's castle, destroying the base"})
    EXPECT_THAT(moves_of(std::string("Tom attacks Sara\n") + hit), ElementsAre("blue attack", "green hit")) << hit;
  EXPECT_EQ(told("Tom attacks Sara, hits منة's castle and destroys a safw").game.moves.at(1).move.castle,
            Colour::Green);
}

TEST(Told, AnAttackThatIsThrownOrPlayedAtSomebodyIsItsThrowers) {
  for (const char* attack :
       {"Tom threw one more attack at Sara", "Tom plays an attack at Sara", "Tom رمى صفو هجوم على منة"})
    EXPECT_THAT(moves_of(attack), ElementsAre("blue attack")) << attack;
}

TEST(Told, WordsThatMayGiveAMoveAnotherCardAreAskedAbout) {
  const std::string rest = "\nSara salam\nعلي سلام\nمنة سلام\n" + rounds(5);
  EXPECT_FALSE(told_with_result("Tom أعطى منة هدية، وكانت كسرًا أخضر لا نقشًا" + rest).readable());
  EXPECT_TRUE(told_with_result("Tom أعطى منة هدية، وكانت نقشًا لا كسرًا" + rest).readable());
}

TEST(Told, ASlipBesideACardMayHideWhichItWas) {
  const std::string rest = "\nSara salam\nعلي سلام\nمنة سلام\n" + rounds(5);
  for (const char* card : {"كر أخضر", "نقش امر", "نقش خرض", "كارطة كرس خضرا"})
    EXPECT_FALSE(told_with_result("Tom أعطى منة هدية " + (card + rest)).readable()) << card;
}

TEST(Told, AColourAfterHisCastleIsTheCastles) {
  EXPECT_EQ(told("Tom هجم على منة، وضرب قلعته هو الزرقاء وطيح منها نقش").game.moves.at(1).move.castle, Colour::Blue);
}

TEST(Told, APlayerWhoMayHaveHitTheirOwnCastleIsAskedAbout) {
  const auto told_so = [](const std::string& hit) {
    return told("Tom attacks منة\n" + hit + "\nSara salam\nعلي سلام\nمنة سلام\n" + rounds(5) +
                "result: blue 11, yellow 11, red 11, green 10");
  };
  EXPECT_TRUE(told_so("منة flips a safw").readable());
  for (const char* hit : {"منة ضربت قلعتها هي ووقعت منها صفو", "منة كسرت صفو قلعتها", "منة wrecks her own safw",
                          "منة does the honours and destroys one of her own safws"})
    EXPECT_FALSE(told_so(hit).readable()) << hit;
}

TEST(Told, AnAttackersOwnCastleIsNotTheAttackedOne) {
  EXPECT_EQ(told("Sara attacks Tom and destroys a safw in her own castle").game.moves.at(1).move.castle,
            Colour::Yellow);
}

TEST(Told, ALinesNumberNeedsNoMarkBeforeEverybody) {
  EXPECT_EQ(told_with_result("1 all four play salam\n" + rounds(4) + "6 الأربعة سلام").game.moves.size(), 24U);
}

TEST(Told, ThePronounOnAnArabicVerbIsItsObject) {
  const std::string chat = "2/4/25, 18:30 - Tom: " + std::string(four_seats) + "2/4/25, 18:33 - Tom: هاجمتني منة";
  EXPECT_THAT(who_did_what(read_log(chat).at(0).game), ElementsAre("green attack"));
}

TEST(Told, ARoundsNumberIsNoCountOfRounds) {
  EXPECT_THAT(moves_of("Tom salam\nالدورة 5: الكل سلام"), testing::SizeIs(5));
}

TEST(Told, NamesAndColoursMayBeTwoLists) {
  for (const char* seats : {"Ewan, Lucy, Hamish and Zoe played red, yellow, blue and green respectively.",
                            "الألوان (أحمر، أصفر، أزرق، أخضر) بالترتيب: Ewan، Lucy، Hamish، Zoe"})
    EXPECT_THAT(who_did_what(read_log(seats + std::string("\nEwan salam\nLucy salam\nHamish salam")).at(0).game),
                ElementsAre("red salam", "yellow salam", "blue salam"));
}

TEST(Told, AListOfSalamsKeepsItsFirstName) {
  EXPECT_THAT(moves_of("whole round of salam Tom Sara علي منة"), testing::SizeIs(4));
  EXPECT_THAT(moves_of("a lap of salams Tom, Sara, علي, منة"),
              ElementsAre("blue salam", "yellow salam", "red salam", "green salam"));
}

// A careful person could read these, but the reader has to ask.
constexpr std::array asked_about{"retold-14", "retold-41", "retold-67", "retold-71"};

void expect_told_answer(const std::filesystem::path& log, const std::string& text) {
  SCOPED_TRACE(log.string());
  const auto answer = nlohmann::json::parse(read_file(std::filesystem::path(log).replace_extension(".expected.jsonl")));
  if (std::ranges::find(asked_about, log.stem()) != asked_about.end()) {
    EXPECT_THAT(read_log(text).at(0).errors, testing::SizeIs(testing::AllOf(testing::Ge(1U), testing::Le(3U))));
    return;
  }
  const std::vector<Game> games = games_in(text);
  ASSERT_EQ(games.size(), 1U);
  EXPECT_EQ(who_did_what(games[0]), answer["moves"].get<std::vector<std::string>>());
  const Judgement judgement = judge(games[0], games[0].rules);
  EXPECT_EQ(code_of(judgement.verdict), answer["verdict"].get<std::string>());
  EXPECT_EQ(judgement.findings.size(), answer["findings"].size());
  if (std::ranges::find(judgement.findings, Fault::WrongScore, &Finding::fault) != judgement.findings.end()) return;
  for (const Claim& claim : games[0].result)
    EXPECT_EQ(claim.points, answer["scores"][std::string(code_of(claim.player))]);
}

std::vector<std::filesystem::path> retellings() {
  std::vector<std::filesystem::path> logs;
  for (const char* folder : {"cases/told", "told"}) {
    for (const auto& file : std::filesystem::directory_iterator(fixture(folder))) {
      if (file.path().extension() == ".txt") logs.push_back(file.path());
    }
  }
  EXPECT_GE(logs.size(), 85U);
  return logs;
}

// In capitals, and with a vowel mark on each Arabic letter.
std::string shouted(std::string_view text) {
  std::string typed;
  for (const char32_t letter : code_points(text)) {
    append_utf8(typed, letter >= U'a' && letter <= U'z' ? letter - U'a' + U'A' : letter);
    if (letter >= U'ب' && letter <= U'ي') append_utf8(typed, U'\u064E');
  }
  return typed;
}

TEST(Told, EachRetellingGivesItsGame) {
  for (const std::filesystem::path& log : retellings()) expect_told_answer(log, read_file(log));
}

TEST(Told, CapitalsAndVowelMarksChangeNothing) {
  for (const std::filesystem::path& log : retellings()) expect_told_answer(log, shouted(read_file(log)));
}

TEST(Told, APronounIsResolvedFromTheAttackAndNeverFromTheTurn) {
  EXPECT_THAT(who_did_what(told("Tom attacks Sara, she offers a truce, he says no and takes a naqsh").game),
              ElementsAre("blue attack", "yellow truce", "blue refuse", "blue hit"));
  EXPECT_THAT(who_did_what(told("منه هجمت على Tom وهو صدّها").game), ElementsAre("green attack", "blue defend"));
  EXPECT_THAT(ids_of(told("Tom salam\ndiscards").errors), ElementsAre("words.no-player"));
  EXPECT_THAT(ids_of(told("Tom salam\nthen she builds").errors), ElementsAre("told.assumed"));
}

TEST(Told, APronounKeepsItsPlayerWithinALine) {
  EXPECT_THAT(moves_of("Tom attacks Sara, she offers a truce, he accepts, and then she discards"),
              ElementsAre("blue attack", "yellow truce", "blue accept", "yellow salam"));
  EXPECT_THAT(moves_of("Tom gives a gift to Sara, who then discards"), ElementsAre("blue gift", "yellow salam"));
  for (const std::string line : {"Tom discards. Sara attacks his castle", "لعب Tom سلامًا، ثم شنّت Sara هجومًا على قلعته"})
    EXPECT_EQ(told(line).game.moves.at(1).move.castle, Colour::Blue) << line;
  EXPECT_EQ(told("Tom discards. Sara attacks her own castle").game.moves.at(1).move.castle, Colour::Yellow);
}

TEST(Told, EverybodyGoesRoundTheTableOnlyInAWholeGame) {
  for (const std::string line : {"everyone discards", "another full round of salams, all four, same order",
                                 "Tom discards and the others do the same", "لفة كاملة سلام بنفس الترتيب",
                                 "All four - salam", "الجميع: سلام", "الأربعة لعبوا سلام: Tom، Sara، علي، منة"}) {
    const LogEntry whole = told_with_result(rounds(2) + line + "\n" + rounds(3));
    EXPECT_THAT(ids_of(whole.errors), IsEmpty()) << line;
    EXPECT_EQ(who_did_what(whole.game), moves_of(rounds(6))) << line;
  }
  EXPECT_THAT(ids_of(told("everyone discards").errors), ElementsAre("told.everybody"));
  EXPECT_THAT(ids_of(told("everyone attacks Tom").errors), ElementsAre("told.everybody"));
  // Tom's turn is missing, and no reading may hide it or blame Sara.
  EXPECT_FALSE(told("everyone discards\nSara salam\nعلي سلام\nمنة سلام\n" + rounds(4) + "Tom salam").readable());
}

TEST(Told, ASentenceKeepsItsOwnSubject) {
  EXPECT_THAT(moves_of("Tom discards, then Sara. منة builds"),
              ElementsAre("blue salam", "yellow salam", "green develop"));
  EXPECT_THAT(moves_of("Tom attacks Sara and takes a safw. Sara then builds"),
              ElementsAre("blue attack", "blue hit", "yellow develop"));
  EXPECT_THAT(moves_of("It ended with a salam from Tom, then from Sara"), ElementsAre("blue salam", "yellow salam"));
  EXPECT_THAT(moves_of("Sara salam، علي same"), ElementsAre("yellow salam", "red salam"));
  EXPECT_THAT(moves_of("1 Tom salam\n2 Sara \""), ElementsAre("blue salam", "yellow salam"));
  EXPECT_THAT(moves_of("Tom attacks Sara base destroyed"), ElementsAre("blue attack", "blue hit"));
}

TEST(Told, ACorrectionMendsOneWordOfTheLineAbove) {
  const std::string rest = "\nSara salam\nعلي سلام\nمنة سلام\n" + rounds(5);
  const Game meant = told("Tom attacks Sara, takes a safw" + rest).game;
  for (const std::string lines :
       {"Tom attacks Sara, takes a naqsh\n*safw", "Tom attacks Sara, takes a base\nsorry, not base, safw",
        "Tom attacks منة, takes a safw\nقصدي Sara مش منة", "Tom attacks Sara, takes a صفووو"}) {
    const LogEntry entry = told_with_result(lines + rest);
    EXPECT_THAT(ids_of(entry.errors), IsEmpty()) << lines;
    EXPECT_EQ(judge(entry.game, {}).scores, judge(meant, {}).scores) << lines;
  }
}

TEST(Told, ACardMayBeTranslatedOrGivenItsOwner) {
  for (const std::string hit : {"Tom دمر القاعدة (the base)", "Tom كسر الاساس بتاع Sara"})
    EXPECT_EQ(told("Tom attacks Sara\n" + hit).game.moves.at(1).move.card, (Card{Colour::Yellow, Kind::Base})) << hit;
  EXPECT_FALSE(told("Tom attacks Sara\nTom دمر القاعدة (a safw)").readable());
}

TEST(Told, OneOfTwoCardsIsOneHitAndBothAreTwo) {
  for (const std::string hit :
       {"Tom destroys one of the two safws", "Tom destroys another of her safws", "فهدم إحدى قدمي الصفو"})
    EXPECT_THAT(moves_of("Tom attacks Sara\n" + hit), ElementsAre("blue attack", "blue hit")) << hit;
  EXPECT_THAT(moves_of("Tom attacks Sara\nTom takes both naqshes"), ElementsAre("blue attack", "blue hit", "blue hit"));
  EXPECT_THAT(ids_of(told("Tom attacks Sara and smashes two naqshes").errors), ElementsAre("told.two-hits"));
}

TEST(Told, AHitNeverLosesItsCardToAWordThatIsNotKnown) {
  const std::string rest = "\nSara salam\nعلي سلام\nمنة سلام\n" + rounds(5);
  EXPECT_THAT(ids_of(told("Tom attacks Sara and destroys her cornerstone" + rest).errors),
              ElementsAre("words.far-off"));
}

TEST(Told, AHitKeepsACardThatIsNamedAfterIt) {
  for (const std::string hit : {"and hits, also a safw", "- hit, her SAFW", "and a safw (foot) of Sara got destroyed"})
    EXPECT_EQ(told("Tom attacks Sara " + hit).game.moves.at(1).move.card, (Card{Colour::Yellow, Kind::SafwFoot}))
        << hit;
  const std::string rest = "\nSara salam\nعلي سلام\nمنة سلام\n" + rounds(5);
  EXPECT_FALSE(
      told("Tom attacks Sara and hits, so much for Sara's base" + rest + "result: Tom 11, Sara 6, علي 11, منة 11")
          .readable());
}

TEST(Told, EverybodysRoundStartsWithThePlayerWhoIsSaidToStartIt) {
  for (const std::string order : {"Sara first", "starting with Sara", "from Sara to Tom"})
    EXPECT_THAT(moves_of("A whole round of salam, " + order),
                ElementsAre("yellow salam", "red salam", "green salam", "blue salam"))
        << order;
}

TEST(Told, ACardThatWasNotSeenIsHiddenAndAMoveThatWasNotSeenIsAskedAbout) {
  const std::string rest = "\nSara salam\nعلي سلام\nمنة سلام\n" + rounds(5);
  for (const std::string line :
       {"Tom attacks Sara and takes a card, didn't see which", "Tom attacks Sara and destroys an unknown card",
        "Tom attacks Sara and hits, I didn't see which card", "Tom هجم على Sara ودمر ورقة لم أتبينها"}) {
    const LogEntry entry = told(line + rest);
    ASSERT_THAT(ids_of(entry.errors), IsEmpty()) << line;
    EXPECT_EQ(entry.game.moves.at(1).move.action, Action::Hit) << line;
    EXPECT_EQ(entry.game.moves.at(1).move.card, std::nullopt) << line;
  }
  for (const std::string line :
       {"Tom attacks Sara, didn't see what happened", "Tom attacks Sara and hits, didn't see if she offered a truce",
        "Tom attacks Sara and hits, didn't see if she blocked", "Tom attacks Sara and hits, not sure"})
    EXPECT_FALSE(told(line + rest).readable()) << line;
}

TEST(Told, NotHavingSeenCastsDoubtOnACorrectionAnUndoAndAResult) {
  const std::string rest = "\nSara salam\nعلي سلام\nمنة سلام\n" + rounds(5);
  for (const std::string& lines : {"Tom attacks Sara and hits naqsh\nsorry, safw, not sure which" + rest,
                                   "Tom attacks Sara and hits naqsh\nnot sure which, undo\nTom salam" + rest,
                                   rounds(6) + "Tom 11, Sara 11, علي 11, منة 9 not sure which"})
    EXPECT_FALSE(told(lines).readable()) << lines;
}

TEST(Told, ASeatHasItsWholeNameAndNoMore) {
  for (const auto& [line, name] : std::vector<std::pair<std::string, std::string>>{
           {"١) عبد الله - اللون: أزرق\n٢) لمى - اللون: أصفر\n٣) هند - اللون: أحمر\n٤) بدر - اللون: أخضر", "عبد الله"},
           {"أول شي جاد وهو الأزرق، بعدو تالا الأصفر، بعدها وسيم الأحمر، وآخر شي ميرا الأخضر", "جاد"},
           {"اللاعبون: وعد أزرق، لمى أصفر، هند أحمر، بدر أخضر", "وعد"},
           {"J. Smith - blue\nSara - yellow\nBen - red\nAmal - green", "J. Smith"},
           {"blue - Dr. Ali\nyellow - Sara\nred - Ben\ngreen - Amal", "Dr. Ali"},
           {"Tom Castle (blue), Sara (yellow), Ben (red), Amal (green)", "Tom Castle"},
           {"blue - Li An\nyellow - Sara\nred - Ben\ngreen - Amal", "Li An"},
           {"Mohd. Ali blue, Sara yellow, Ben red, Amal green", "Mohd. Ali"},
           {"Tom Green - blue\nSara - yellow\nBen - red\nAmal - green", "Tom Green"},
           {"Tom Green was blue, Sara yellow, Ben red, Amal green", "Tom Green"},
           {"أزرق - صادق الأحمر\nأصفر - لمى\nأحمر - هند\nأخضر - بدر", "صادق الأحمر"},
           {"عنا باسل أزرق وهلا أصفر ومجد أحمر وغنى أخضر", "باسل"},
           {"Tom Is Blue, Sara Is Yellow, Ben Is Red, Amal Is Green", "Tom"},
           {"Tess went first as blue, then Omar as red, Lucy as green and Frank as yellow", "Tess"},
           {"الأسماء: أسماء بالأزرق، خديجة بالأصفر، نور الدين بالأحمر، إدريس بالأخضر", "أسماء"},
           {"Blue castle: Idris\nYellow castle: Ann\nRed castle: Leo\nGreen castle: Mia", "Idris"},
       })
    EXPECT_EQ(sheet(line + "\nblue salam").seats.at(0).name, name);
}

TEST(Told, WordsThatTheGameKeepsTogetherAreOneName) {
  for (const std::string name : {"So Yun", "Ali 2"}) {
    const Game game = sheet(name + " blue, Ali yellow, Ben red, Amal green\n" +
                            repeated(name + " salam\nAli salam\nBen salam\nAmal salam\n", 6));
    EXPECT_EQ(game.seats.at(0).name, name);
    EXPECT_EQ(judge(game, game.rules).verdict, Verdict::Legal);
  }
  EXPECT_EQ(sheet("So Tom blue, Ali yellow, Ben red, Amal green\nTom salam").seats.at(0).name, "Tom");
}

TEST(Told, ANameBesideIIsTheTellers) {
  for (const auto& [seat, name] : std::vector<std::pair<std::string, std::string>>{
           {"I (Helen) was green", "Helen"}, {"Helen (me) green", "Helen"}, {"وأنا لبنى (الأخضر)", "لبنى"}}) {
    const Game game =
        sheet("Tom blue, Sara yellow, Ben red, " + seat + "\nTom attacks me\nI defend\nSara gifts " + name);
    EXPECT_EQ(game.seats.at(3).name, name);
    EXPECT_THAT(who_did_what(game), ElementsAre("blue attack", "green defend", "yellow gift"));
  }
}

TEST(Told, MeIsNoPartOfATidySeatsName) {
  const Game game =
      sheet("blue: Tom (me)\nyellow: Sara (senior)\nred: Ben\ngreen: Amal\nI build\n" + std::string("Sara attacks me"));
  EXPECT_EQ(game.seats.at(0).name, "Tom");
  EXPECT_EQ(game.seats.at(1).name, "Sara (senior)");
  EXPECT_THAT(who_did_what(game), ElementsAre("blue develop", "yellow attack"));
}

TEST(Told, ANameThatIsMarkedAsTheObjectIsNotThePlayer) {
  const Game game = sheet("أزرق: مريم\nأصفر: بدر\nأحمر: رنا\nأخضر: علي\nأهدت بدرًا مريم\nأهدى بدر رنا\nأهدت رنا عليًا");
  EXPECT_THAT(who_did_what(game), ElementsAre("blue gift", "yellow gift", "red gift"));
}

TEST(Told, ALabelAboveTheSeatsNeedsNoColon) {
  const Game game = sheet("Round 2\nTable 3\n" + std::string(four_seats) + "Round 1\nTom salam");
  EXPECT_EQ(game.round, "2");
  EXPECT_EQ(game.table, "3");
}

TEST(Told, AListOfArabicSeatsLosesItsAnds) {
  for (const std::string seats : {"علي أزرق ونور أصفر وعبد الله أحمر وسارة أخضر",
                                  "علي ونور وعبد الله وسارة: أزرق وأصفر وأحمر وأخضر على الترتيب"}) {
    std::string names;
    for (const Seat& seat : sheet(seats + "\nblue salam").seats) names += seat.name + ",";
    EXPECT_EQ(names, "علي,نور,عبد الله,سارة,") << seats;
  }
}

TEST(ToldNames, ThatFitTwoSeatsAreAskedAbout) {
  const auto is_read = [](const std::string& move) {
    return read_log("blue: Tom Green\nyellow: Alia\nred: Ali Ahmed\ngreen: Sara\n" + move).at(0).readable();
  };
  for (const char* move : {"Green develops", "Ali A. develops"}) EXPECT_FALSE(is_read(move)) << move;
  for (const char* move : {"green develops", "Tom Green develops", "Alia develops", "Ali develops"})
    EXPECT_TRUE(is_read(move)) << move;
}

TEST(Told, SeatsMayChangeTheirShapeWithinALine) {
  for (const char* seats :
       {"Tom had blue, yellow went to Sara, Ben took red, and green was Amal",
        "Club night blue Tom, Sara yellow, Ben red, Amal green", "Tom has blue, Sara yellow, Ben red. Green is Amal",
        "Blue... Tom\nYellow... Sara\nRed... Ben\nGreen... Amal",
        "Tom sat at blue, Sara at yellow, red was Ben and green was Amal",
        "عالأزرق Tom، عالأصفر Sara، عالأحمر Ben، وعالأخضر Amal", "Tom (b), Sara (y), Ben (r), Amal (g)",
        "Colours: blue Tom / yellow Sara / red Ben / green Amal",
        "الأزرق عند Tom، الأصفر چان يم Sara، الأحمر متاع Ben، الأخضر عد Amal"}) {
    const LogEntry entry = read_log(seats + std::string("\nTom salam\nSara salam\nBen salam\nAmal salam")).at(0);
    std::string names;
    for (const Seat& seat : entry.game.seats) names += seat.name + ",";
    EXPECT_EQ(names, "Tom,Sara,Ben,Amal,") << seats;
  }
}

TEST(Told, APassThatOnlyDescribesASalamAccusesNobody) {
  const std::string rest =
      "\nSara salam\nعلي سلام\nمنة سلام\n" + rounds(5) + "result: blue 11, yellow 11, red 11, green 11";
  EXPECT_EQ(moves_of("Tom passed with a salam" + rest).size(), 24U);
  EXPECT_FALSE(told("Tom passed and played salam" + rest).readable());
}

TEST(Told, AnAttackerWhoGoesOnAgainstTheSameCastleHitsIt) {
  const auto game_with = [](const std::string& attack) {
    return attack + "\nSara salam\nعلي سلام\nمنة سلام\n" + rounds(4) + "Tom salam\nعلي سلام\nمنة سلام\n";
  };
  const LogEntry late = told(game_with("Tom attacks Sara, she defends, Tom hits her castle and takes out a safw") +
                             "result: blue 11, yellow 10, red 11, green 11");
  ASSERT_TRUE(late.readable());
  EXPECT_EQ(judge(late.game, {}).findings.at(0).fault, Fault::HitAfterDefence);

  const std::string twice =
      "Tom attacks Sara and destroys a naqsh, then destroys a safw\nSara salam\nعلي سلام\nمنة سلام\n" + rounds(5);
  EXPECT_TRUE(told(twice + "result: blue 11, yellow 8, red 11, green 11").readable());
  EXPECT_FALSE(told(twice + "result: blue 11, yellow 9, red 11, green 11").readable());
  EXPECT_FALSE(told(twice).readable());
}

TEST(Told, ALetterThatComesApartIsNoCapital) {
  EXPECT_EQ(sheet("Tom blue, Sara yellow, Ann red, Ben green ½ then ⑴ went\nblue salam").seats.at(0).name, "Tom");
}

TEST(Told, ScoresMayBeInWordsAndOutliveWhatFollowsThem) {
  for (const std::string end : {"Tom eleven, Sara eleven", "Tom إحدى عشرة نقطة، وSara إحدى عشرة نقطة",
                                "The scores were agreed: Tom 11, Sara 11", "Tom 11\nSara 11\nshow me the milk"}) {
    const LogEntry entry = told(rounds(6) + end);
    EXPECT_THAT(ids_of(entry.errors), IsEmpty()) << end;
    EXPECT_THAT(entry.game.result,
                testing::AllOf(testing::SizeIs(2), testing::Each(testing::Field(&Claim::points, 11))))
        << end;
  }
  EXPECT_THAT(told(rounds(6) + "Tom is only eight\neveryone out by 9").game.result, IsEmpty());
  for (const std::string end : {"Tom 11\neveryone else 11", "final score 11 each", "النتيجة: الكل ١١"})
    EXPECT_EQ(told(rounds(6) + end).game.result.size(), 4U) << end;
}

TEST(Told, ARunOfSalamsIsReadInTheOrderOfItsNames) {
  const std::vector<std::string> run = moves_of("Tom salam\nSara salam\nمنة سلام\nTom salam");
  for (const std::string line : {"Then it was four salams in a row: Tom, Sara, منة and finally Tom",
                                 "A salam was played in turn by Tom, Sara and منة, followed by a salam from Tom",
                                 "أربع سلامات ورا بعض: Tom، Sara، منة، Tom"})
    EXPECT_EQ(moves_of(line), run) << line;
  EXPECT_THAT(moves_of("Tom builds and discards, Sara and منة build"),
              ElementsAre("blue develop", "blue salam", "yellow develop", "green develop"));
  EXPECT_THAT(moves_of("هاجم Tom قلعة Sara فصدّت، ولعبت في دورها سلامًا، وكذلك فعل علي ثم منة"),
              ElementsAre("blue attack", "yellow defend", "yellow salam", "red salam", "green salam"));
}

TEST(Told, AFoulIsReportedThoughAnotherClauseOfItsLineHasAGap) {
  const LogEntry entry = told("Sara salam. علي attacks Tom, safw gone\nمنة سلام\n" + rounds(5) + "Tom salam");
  EXPECT_THAT(ids_of(entry.errors), IsEmpty());
  EXPECT_EQ(judge(entry.game, {}).verdict, Verdict::Illegal);
}

TEST(Told, ThePlayerWhoWritesIsMe) {
  const Game game = read_log(
                        "14/11/2026, 19:03 - ليث: رهف أخضر، أنا أزرق، معتز أحمر، ديما أصفر\n"
                        "14/11/2026, 19:04 - ليث: رهف هجمت عليّ وكسرتلي نقش\n")
                        .at(0)
                        .game;
  EXPECT_EQ(game.seats.at(1).name, "ليث");
  EXPECT_EQ(game.moves.at(1).move.card, (Card{Colour::Blue, Kind::NaqshFoot}));
}

TEST(Told, ANameThatIsAlsoAWordForOneselfStaysAName) {
  const std::string stamp = "2/4/25, 18:30 - Tom: ";
  const Game game =
      read_log(stamp + "منى أحمد أزرق، عليا أصفر، Ana أحمر، أمل أخضر\n" + stamp + "منى سلام\n" + stamp + "عليا سلام")
          .at(0)
          .game;
  EXPECT_EQ(game.seats.at(0).name + game.seats.at(1).name + game.seats.at(2).name, "منى أحمدعلياAna");
  EXPECT_THAT(who_did_what(game), ElementsAre("blue salam", "yellow salam"));
}

TEST(Told, ATellerWhoGivesNoNameHasNone) {
  const Game game = read_log("I was blue, Sara yellow, Ben red, Amal green\nI salam").at(0).game;
  EXPECT_EQ(game.seats.at(0).name, "");
  EXPECT_THAT(who_did_what(game), ElementsAre("blue salam"));
}

TEST(Told, WithNoSenderMeIsThePlayerWhoIsNeverNamedButOnlyInAWholeGame) {
  const std::string moves = repeated("I played salam, Sara salam, علي سلام, منة سلام\n", 6);
  const LogEntry whole = told(moves + "me 11, Sara 11, علي 11, منة 11");
  EXPECT_THAT(ids_of(whole.errors), IsEmpty());
  EXPECT_EQ(who_did_what(whole.game), moves_of(rounds(6)));
  EXPECT_FALSE(told(moves).readable());
  EXPECT_THAT(moves_of(rounds(1) + "I played salam"), testing::SizeIs(4));
}

TEST(Told, AListOfNamesSharesItsVerb) {
  for (const std::string line : {"Tom and Sara both discard", "Tom salam w Sara salam", "Tom وSara كلهم سلام",
                                 "لعب Tom و Sara سلامًا", "In the first round Tom and Sara discard"})
    EXPECT_THAT(who_did_what(told(line).game), ElementsAre("blue salam", "yellow salam")) << line;
  EXPECT_FALSE(told("Tom, Sara and everyone discard").readable());
}

TEST(Told, TheOneWhoSuffersAMoveIsNotTakenForItsPlayer) {
  for (const std::string line : {"Tom attacks Sara, a safw was removed from Sara's castle",
                                 "Tom attacks Sara, Sara flips over a safw", "Sara هاجمها Tom ودمر صفو"})
    EXPECT_THAT(who_did_what(told(line).game), ElementsAre("blue attack", "blue hit")) << line;
}

TEST(Told, AMoveThatIsOnlyImpliedOrOnlyTriedNeverAccuses) {
  const std::string rest = "\nSara salam\nعلي سلام\nمنة سلام\n" + rounds(5);
  for (const std::string line : {"Sara blocks Tom's attack", "Tom attacks Sara, Sara discards a naqsh",
                                 "Tom attacks Sara, Sara tries to block but can't, Tom hits safw"})
    EXPECT_FALSE(told(line + rest).readable()) << line;
  EXPECT_THAT(who_did_what(told("Tom attacks Sara, refuses her truce and destroys a safw").game),
              ElementsAre("blue attack", "yellow truce", "blue refuse", "blue hit"));
}

TEST(Told, AnEverydayWordThatPlaysNoCardNeverAccuses) {
  for (const std::string line : {"Sara cracks", "Sara relents"})
    EXPECT_FALSE(told(rounds(3) + line + "\n" + rounds(3)).readable()) << line;
  EXPECT_THAT(ids_of(told("Sara سلام، لعبت قبل Tom\nTom salam\nعلي سلام\nمنة سلام\n" + rounds(5)).errors),
              ElementsAre("told.assumed"));
  EXPECT_THAT(moves_of("Tom فتحها بهجوم على Sara وخربلها صفو"), ElementsAre("blue attack", "blue hit"));
}

TEST(Told, ARemarkBesideAMoveNeedsAWholeGameWithoutIt) {
  const std::string start = "Tom discards (he should have attacked long ago)\nSara salam\nعلي سلام\nمنة سلام\n";
  EXPECT_TRUE(told_with_result(start + rounds(5)).readable());
  EXPECT_FALSE(told(start + rounds(5)).readable());
  EXPECT_FALSE(told(start).readable());
}

TEST(Told, WhatIsAskedOrSupposedIsNotPlayed) {
  for (const char* line : {"has Sara discarded", "suppose Tom builds, Sara attacks Tom", "لو Sara هاجمت Tom"})
    EXPECT_THAT(moves_of(std::string("Tom salam\n") + line), ElementsAre("blue salam")) << line;
}

TEST(Told, AQuestionMarkAfterASpaceAsksUnlessItIsACard) {
  EXPECT_FALSE(told("Tom salam\nTom attack Sara ?").readable());
  EXPECT_THAT(moves_of("Tom salam\nTom attack Sara with ?"), ElementsAre("blue salam", "blue attack"));
}

TEST(Told, AQuotedKeyIsATagThoughItsWordsMakeAMove) {
  EXPECT_EQ(told("\"Tom salam\":\nTom salam").game.tags.count("Tom salam"), 1U);
}

TEST(Told, AResultThatAChatGivesAgainDifferentlyIsAskedAbout) {
  const auto errors = [](int second) {
    return ids_of(
        read_log(
            fmt::format("14/11/2026, 19:09 - Jo: {}{}result: Tom 11, Sara 11\n14/11/2026, 19:30 - Jo: result: Tom {}",
                        four_seats, rounds(6), second))
            .at(0)
            .errors);
  };
  EXPECT_THAT(errors(2), ElementsAre("told.two-scores"));
  EXPECT_THAT(errors(11), IsEmpty());
}

TEST(Told, AColourAfterAHitMayStillBeTheAttacks) {
  EXPECT_FALSE(told(rounds(5) +
                    "Tom attacks Sara and hits a safw, but the card was green\nSara salam\nعلي سلام\nمنة سلام\n" +
                    "result: Tom 11, Sara 10, علي 11, منة 11")
                   .readable());
}

TEST(Told, AWordThatCouldChangeTheMoveIsNeverPassedOver) {
  for (const std::string line :
       {"Tom almost attacks Sara", "Tom attacks Sara with a bleu safw", "Tom attacks Sara with the wrong colour",
        "Tom builds, I mean discards", "Tom atacks Sara"})
    EXPECT_FALSE(told(line + "\nTom hits safw\nSara salam\nعلي سلام\nمنة سلام\n" + rounds(5)).readable()) << line;
}

TEST(Told, ALooseWordAsksWhereItsOtherMeaningTakesAFindingAway) {
  const std::string rest = "علي سلام\nمنة سلام\n" + rounds(5);
  for (const auto& [start, question] : std::vector<std::pair<std::string, std::string>>{
           {"Tom passes\nSara salam\n", "told.loose-action"},
           {"Tom hits Sara\nTom destroys a safw\nSara salam\n", "told.loose-action"},
           {"Tom attacks Sara\nSara gives blue naqsh\n", "told.loose-action"},
           {"Tom attacks Sara\nSara يصد الأزرق\n", "told.loose-colour"},
           {"Tom attacks Sara, safw\nSara salam\n", "told.loose-card"}}) {
    const bool spent_card = start.find("Sara salam") == std::string::npos && start.find("passes") == std::string::npos;
    const std::string whole =
        spent_card ? start + repeated("Sara salam\nعلي سلام\nمنة سلام\nTom salam\n", 5) + "علي سلام\nمنة سلام\n"
                   : start + rest;
    EXPECT_THAT(ids_of(told(whole).errors), ElementsAre(question)) << start;
  }
}

TEST(Told, AMessageThatCameTwiceIsAskedAbout) {
  std::string chat;
  const std::string lines = std::string(four_seats) + "Tom salam\n" + rounds(6);
  for (std::size_t start = 0; start < lines.size(); start = lines.find('\n', start) + 1)
    chat += "14/11/2026, 19:03 - Gemma: " + lines.substr(start, lines.find('\n', start) + 1 - start);
  EXPECT_THAT(ids_of(read_log(chat).at(0).errors), ElementsAre("told.came-twice"));
  EXPECT_TRUE(read_log(lines).at(0).readable());
}

TEST(Told, ChatterWithAGameWordNeedsAWholeGameWithoutIt) {
  const LogEntry whole = told_with_result(rounds(3) + "who wants tea\nSara should have attacked\n" + rounds(3));
  EXPECT_THAT(ids_of(whole.errors), IsEmpty());
  EXPECT_THAT(ids_of(whole.warnings), ElementsAre("told.guesses"));
  EXPECT_TRUE(told(rounds(3) + "more tea\n").readable());
  EXPECT_FALSE(told(rounds(3) + "Sara should have attacked\n").readable());
}

TEST(Told, ALineFullOfOtherThingsIsChatterOnlyIfTheGameIsWholeWithoutIt) {
  const std::string remark = "Sara blocked my car in the driveway\n";
  const std::string result = "result: Tom 11, Sara 11, علي 11, منة 11";
  const LogEntry whole = told(rounds(3) + "Tom has developed quite a belly since Ramadan\n" + rounds(3) + result);
  EXPECT_EQ(who_did_what(whole.game), moves_of(rounds(6)));
  EXPECT_THAT(ids_of(whole.warnings), ElementsAre("told.guesses"));
  EXPECT_FALSE(told(rounds(3) + remark + rounds(3)).readable());
  EXPECT_FALSE(told(rounds(5) + "Tom attack Sara\nTom hit\n" + remark + "Sara salam\nعلي سلام\nمنة سلام\n" +
                    "result: Tom 11, Sara 10, علي 11, منة 11")
                   .readable());
}

TEST(Told, UndoTakesBackAWholeLineEvenOneThatWasNotRead) {
  EXPECT_THAT(who_did_what(told("Tom builds\nSara atack Tom\nsorry, undo").game), ElementsAre("blue develop"));
  EXPECT_THAT(who_did_what(told("Tom builds, Sara builds\nscratch that, Tom discards").game),
              ElementsAre("blue salam"));
}

TEST(Told, AnUndoMayCarryItsPronounOrFollowANo) {
  for (const std::string undo :
       {"لا غلط امسحوها", "لا لا غلطت امسحها", "سوري غلطت، شيلو آخر وحدة", "oops no scrap that"}) {
    const LogEntry entry = told_with_result("Tom builds\n" + undo + "\n" + rounds(6));
    EXPECT_THAT(ids_of(entry.errors), IsEmpty()) << undo;
    EXPECT_EQ(who_did_what(entry.game), moves_of(rounds(6))) << undo;
  }
}

TEST(Told, AnApologyAboutOtherThingsCorrectsNothing) {
  EXPECT_THAT(moves_of("Tom builds\ntraffic hit hard today, sorry about the delay"), ElementsAre("blue develop"));
}

TEST(Told, ACardThatIsPlayedNextIsTheSamePlayers) {
  EXPECT_THAT(moves_of("Tom attacked Sara and hit her base, then played his last card as salam"),
              ElementsAre("blue attack", "blue hit", "blue salam"));
}

TEST(Told, AQuestionQuotesAWholeWording) {
  const Problem question = told("Tom attacks Sara\nSara blocks\nTom didn't notice and destroyed a safw").errors.at(0);
  EXPECT_EQ(std::get<std::string>(question.args.front().value), "didn't");
}

TEST(Told, PlayersWhoAreNotSeatedGiveOneError) {
  EXPECT_THAT(ids_of(read_log("Tom attacks Sara\nSara blocks\nBen builds").at(0).errors),
              ElementsAre("sheet.nobody-seated"));
  EXPECT_THAT(ids_of(read_log("Tom and Sara build\nall four salam\nSara attacks Ben\nBen blocks").at(0).errors),
              ElementsAre("sheet.nobody-seated"));
}

TEST(Told, ASubjectKeepsAVerbThatIsMistypedOrComesAfterThen) {
  EXPECT_THAT(moves_of("Tom attacks Sara who defneds"), ElementsAre("blue attack", "yellow defend"));
  EXPECT_THAT(moves_of("All four then played Salam"), testing::SizeIs(4));
}

TEST(Told, ACardOnOnesOwnCastleIsNoGiftWhateverItsColour) {
  EXPECT_THAT(moves_of("Tom puts a yellow naqsh on his own castle"), ElementsAre("blue develop"));
}

TEST(Told, ANoteBelowTheResultMayMendAScore) {
  const std::string game = rounds(6) + "Tom 11, Sara 11, علي 11, منة 11\n";
  EXPECT_FALSE(told(game + "Note: correction, Sara 15").readable());
  EXPECT_TRUE(told(game + "Note: we ended at 9").readable());
}

TEST(Told, TheSameThreeAreThoseWhoHaveJustPlayed) {
  EXPECT_THAT(moves_of("Tom, علي and منة salam\nThe same three salam again"),
              ElementsAre("blue salam", "red salam", "green salam", "blue salam", "red salam", "green salam"));
}

TEST(Told, ASenderIsTheSeatWithThatNameInTheOtherScript) {
  const auto from = [](const std::string& sender) {
    const std::string stamp = "2/4/25, 18:30 - " + sender + ": ";
    return read_log(stamp + "مصطفى أزرق، سامي أصفر، حازم أحمر، نهى أخضر\n" + stamp + "انا سلام").at(0);
  };
  EXPECT_THAT(who_did_what(from("Mostafa").game), ElementsAre("blue salam"));
  EXPECT_FALSE(from("رامي").readable());
}

TEST(Told, TheOrderMayBeGivenApartFromTheSeats) {
  EXPECT_EQ(told("Sara starts\nSara salam").game.seats.at(0).name, "Sara");
  EXPECT_EQ(told("order: منة, Sara, Tom, علي\nمنة سلام").game.seating(),
            (Seating{Colour::Green, Colour::Yellow, Colour::Blue, Colour::Red}));
}

TEST(Told, ScoresThatPlayGoesOnFromAreNoResult) {
  EXPECT_THAT(told(rounds(3) + "so far Tom 11, Sara 11\n" + rounds(3)).game.result, IsEmpty());
  EXPECT_THAT(ids_of(told(rounds(6) + "result: Tom 11, Sara 11\ncorrection: Tom 8").errors),
              ElementsAre("told.two-scores"));
}

TEST(Told, ANumberedLineThatIsNotUnderstoodIsNotDroppedAsAScore) {
  EXPECT_THAT(ids_of(told("Tom salam\nSara gifm > Tom 2\nعلي سلام\nمنة سلام\n").errors), ElementsAre("told.assumed"));
}

TEST(Told, NobodyIsAccusedOfAMoveThatABystanderTookBack) {
  std::string chat = "14/11/2026, 19:09 - Jo: " + std::string(four_seats);
  for (const char* message : {"Jo: Tom salam", "Jo: Sara salam", "Jo: علي سلام", "Jo: منة سلام", "Jo: Tom salam",
                              "Jo: منة سلام", "Max: sorry, undo", "Jo: Sara salam"})
    chat += fmt::format("14/11/2026, 19:10 - {}\n", message);
  EXPECT_EQ(read_log(chat).at(0).errors.at(0).place.line, 8U);
}

TEST(Told, NewSeatsAfterAResultStartAGameAndLabelsGoWithTheGameBelow) {
  const std::string game = std::string(four_seats) + rounds(1) + "Tom 11, Sara 11\n";
  const std::vector<Game> games = games_in(game + game + "\ntable: 3\ngame: c\n" + game);
  ASSERT_EQ(games.size(), 3U);
  EXPECT_EQ(games[1].table + "," + games[2].table, ",3");
}

TEST(Told, ATagThatLooksLikeARuleAScoreOrAMoveIsWarnedOf) {
  for (const std::string tag : {"options: must_defend", "teams: true", "must defend: yes", "hit points: 1"})
    EXPECT_THAT(ids_of(told(tag + "\nTom salam").warnings), ElementsAre("sheet.tag-like-rule")) << tag;
  EXPECT_THAT(ids_of(told("rules: base_points=3, base_points=9\nTom salam").warnings),
              ElementsAre("draft.setting-twice"));
  EXPECT_THAT(ids_of(told(rounds(6) + "Tom 11, Sara 11, علي 11, منة 11\nleader: red 8").warnings),
              ElementsAre("sheet.tag-like-score", "told.guesses"));
  EXPECT_FALSE(told("Tom salam\nresult: Tom 11\nlate: Sara smashes a naqsh").readable());
}

TEST(Told, AnOptionIsNeverTakenForChatter) {
  EXPECT_THAT(ids_of(told("we play with must_defend\nTom salam").errors), ElementsAre("sheet.stray-setting"));
  EXPECT_THAT(ids_of(told("must_defend: yes\nTom salam").warnings), ElementsAre("sheet.tag-like-rule"));
}

TEST(Told, AnEditionHasItsOwnSeatsAndSlots) {
  const Game game = sheet(
      "rules: players=2, safw_feet=3\nexpect: unfinished\nred: Dana\ngreen: Faris\nDana attacks Faris and hits slot 6");
  EXPECT_EQ(game.seats.size(), 2U);
  EXPECT_EQ(game.tags.at("expect"), "unfinished");
  EXPECT_EQ(games_in(log_of({game}, Format::Sheet, Language::Arabic)).at(0), game);
  EXPECT_EQ(sheet("rules: players=2\nblue: Amal\nyellow: Badr\n1. blue salam with yellow safw arm").moves.size(), 1U);
  EXPECT_EQ(sheet("blue salam green kasr\nyellow attack red").moves.size(), 2U);
  EXPECT_EQ(sheet("blue salam, yellow salam").moves.size(), 2U);
  EXPECT_FALSE(read_log("rules: players=2\nred: Dana\ngreen: Faris\nblue salam").at(0).readable());
}

TEST(Told, AValueThatEndsInATimeIsNotTakenForAChatsOwnLine) {
  for (const std::string value : {"Amal, [14.03.2026 18:22]", "Amal — Today at 6:22 PM", "Cup — 14/3/2026 18:00"}) {
    Game game = sheet("blue: Amal\nyellow: Badr\nred: Dana\ngreen: Faris\nblue salam");
    game.event = game.tags["from"] = game.seats[0].name = game.moves[0].note = value;
    EXPECT_EQ(games_in(log_of({game}, Format::Sheet)).at(0), game) << value;
  }
}

TEST(Told, AHostileLineIsRefusedByName) {
  Lexicon lexicon;
  lexicon.name_seat(Colour::Red, {"هدية"});
  EXPECT_EQ(read_move(tokens_of(repeated("هدية ", 150)), lexicon).error().id, "words.two-readings"_msg);
  EXPECT_THAT(ids_of(told(repeated("Tom salam ", 3000)).errors), ElementsAre("words.too-many"));
}

// In each wording, {0} is the player, {1} the castle and {2} the card hit. One without {0} leaves the player out.
std::vector<std::string_view> wordings_of(Action action) {
  switch (action) {
    case Action::Attack:
      return {"{0} attacks {1}",  "{0} goes for {1}", "{1} is attacked by {0}", "{0} hits {1}", "هاجم {0} {1}",
              "{0} هجمت على {1}", "{0} ضرب {1}"};
    case Action::Defend:
      return {"{0} blocks", "blocked by {0}", "{0} stops the attack", "{0} plays a kasr", "صدّها {0}", "{0} دافعت عنه"};
    case Action::Truce:
      return {"{0} offers a truce", "truce from {0}", "{0} steps in with a truce", "عرض {0} هدنة", "{0} طلبت هدنه"};
    case Action::Accept:
      return {"{0} accepts", "he agrees", "accepted", "{0} takes the truce", "وهو وافق", "قبلتها {0}"};
    case Action::Refuse:
      return {"{0} turns it down", "she says no", "{0} doesn't accept", "refused", "{0} ما قبلت", "ماوافقش"};
    case Action::Hit:
      return {"{0} destroys a {2}", "takes the {2}", "{2} destroyed",
              "{1} loses a {2}",    "وكسرلها {2}",   "{0} دمرت {2} {1}"};
    case Action::Develop: return {"{0} builds", "{0} upgrades her own castle", "طوّر {0} قلعته", "{0} بنت"};
    case Action::Gift:
      return {"{0} gifts {1}", "{0} gives {1} a gift", "gift from {0} to {1}", "{0} هدية لـ {1}", "أهدت {0} {1}"};
    default:
      return {"{0} discards", "{0} face down", "{0} passes", "{0} plays salaam", "رمى {0} ورقة مقلوبة", "{0} سلام"};
  }
}

Colour target_of(const Move& move) { return move.castle.value_or(move.card ? move.card->colour : move.player); }

RC_GTEST_PROP(Told, AGameInAnyMixOfWordingsReadsBackAsItselfOrAsks, ()) {
  Game game = any_legal_game({});
  std::erase_if(game.moves, [](const LoggedMove& logged) { return logged.move.action == Action::Pass; });
  // Sometimes with a foul, which no reading may hide.
  if (one_in(3)) game.moves.erase(game.moves.begin() + static_cast<std::ptrdiff_t>(any_index(game.moves.size())));
  const ByColour<std::string_view> names{{"Will", "Sara", "عمر", "منة"}};
  std::string text;
  for (const Seat& seat : game.seats) text += fmt::format("{} ({})\n", names[seat.colour], code_of(seat.colour));
  const bool is_loose = one_in(4);
  const bool is_whole = judge(game, game.rules).verdict == Verdict::Legal;
  for (std::size_t index = 0; index < game.moves.size(); ++index) {
    const Move& move = game.moves[index].move;
    std::vector<std::string_view> wordings = wordings_of(move.action);
    const bool follows_own_attack = std::ranges::any_of(
        std::span(game.moves).first(index).last(std::min<std::size_t>(index, 1)), [&move](const LoggedMove& last) {
          return last.move.action == Action::Truce ||
                 (last.move.action == Action::Attack && last.move.player == move.player);
        });

    std::erase_if(wordings, [&](std::string_view wording) {
      const bool loose =
          wording.find("passes") != std::string_view::npos || wording.find("hits") != std::string_view::npos;
      return (loose && !(is_loose && is_whole)) ||
             (wording.find("{0}") == std::string_view::npos && !(follows_own_attack && is_whole));
    });
    const std::string_view kind = move.action == Action::Hit ? code_of(move.card->kind) : "";
    text += fmt::format(fmt::runtime(any_of(wordings)), names[move.player], names[target_of(move)],
                        kind.substr(0, kind.find(' ')));
    text += any_of(std::array{"\n\n", "\n\n", ", ", ". ", " and ", " ثم "});
  }
  if (is_whole) text += "\nresult: " + Spelling(Language::English).result(game.result);
  RC_LOG() << text;
  const LogEntry entry = read_log(text).at(0);
  RC_TAG(entry.readable() ? "read" : "asks");
  RC_ASSERT(entry.readable() || is_loose || !is_whole);
  if (!entry.readable()) return;
  RC_ASSERT(who_did_what(entry.game) == who_did_what(game));
  // A hit whose attack was taken out has no castle in these wordings.
  RC_ASSERT(!is_whole || judge(entry.game, game.rules).scores == judge(game, game.rules).scores);
}

TEST(Told, EverybodyPlaysAsManyRoundsAsAreNamed) {
  for (const auto& [line, count] :
       std::vector<std::pair<std::string, std::size_t>>{{"R2: all salam", 1},
                                                        {"Round 4. Salam all round.", 1},
                                                        {"Salam x8", 2},
                                                        {"2nd whole round of salam", 1},
                                                        {"Rounds 3, 4 and 5 everyone played salam", 3},
                                                        {"The fourth and fifth rounds were Salams from everyone", 2},
                                                        {"ثلاث دورات كلهم سلام", 3},
                                                        {"جولتان لم يلعب الجميع إلا السلام", 2}})
    EXPECT_EQ(moves_of(line).size(), 4 * count) << line;
}

TEST(Told, AMoveThatIsToldTwiceInOneSentenceIsMadeOnce) {
  EXPECT_THAT(moves_of("Tom takes it out on Sara, attacking her"), ElementsAre("blue attack"));
  EXPECT_THAT(moves_of("Tom attacks Sara\nSara tried to make peace and offered a truce"),
              ElementsAre("blue attack", "yellow truce"));
  EXPECT_THAT(moves_of("Tom builds, adds a naqsh to own castle"), ElementsAre("blue develop"));
  EXPECT_THAT(moves_of("Tom gifts Sara\nSara returns the favour and gives Tom a naqsh"),
              ElementsAre("blue gift", "yellow gift"));
  EXPECT_THAT(moves_of("Tom attacks Sara but she has a kasr, blocked"), ElementsAre("blue attack", "yellow defend"));
}

TEST(Told, AnOfferThatIsOnlyCalledAnotherIsStillMade) {
  for (const std::string again : {"and offered another", "he refused, علي offered one too", "فرفض، فعرضها علي"})
    EXPECT_EQ(std::ranges::count(told("Tom attacks Sara, she offered a truce " + again).game.moves, Action::Truce,
                                 [](const LoggedMove& logged) { return logged.move.action; }),
              2)
        << again;
}

TEST(Told, AnAttackInUnknownWordsShowsInItsAnswerButOnlyInAWholeGame) {
  const std::string start = "Tom galumphed at Sara, who blocked\n";
  const std::string rest = repeated("Sara salam\nعلي سلام\nمنة سلام\nTom salam\n", 5) + "علي سلام\nمنة سلام\n";
  EXPECT_THAT(moves_of(start), ElementsAre("blue attack", "yellow defend"));
  EXPECT_TRUE(told_with_result(start + rest).readable());
  EXPECT_FALSE(told(start + rest).readable());
  // Here Tom has played all his cards without it.
  EXPECT_FALSE(told_with_result("Tom salam\n" + start + rest).readable());
}

TEST(Told, ABracketOrARemarkDoesNotPartAPlayerFromTheirMove) {
  for (const std::string line :
       {"Tom (why not?) attacks Sara", "Tom lost his temper. Attacks Sara", "Tom attacks Sara (he should know better)",
        "Things woke up when Tom attacked Sara", "Tom attacks Sara?!", "Mr. Tom attacks Sara", "حتى Tom هجم على Sara"})
    EXPECT_THAT(moves_of(line), ElementsAre("blue attack")) << line;
}

TEST(Told, TheScoresMayComeFirstWithTheSeats) {
  const std::string top = "Scores: منة (green) 11, Tom (blue) 11, علي (red) 11, Sara (yellow) 11\n";
  const LogEntry entry = read_log(top + rounds(5) + "everyone discards").at(0);
  EXPECT_THAT(ids_of(entry.errors), IsEmpty());
  EXPECT_EQ(entry.game.result.size(), 4U);
  EXPECT_THAT(ids_of(read_log(top + repeated("Tom salam\nعلي سلام\nSara salam\nمنة سلام\n", 6)).at(0).errors),
              ElementsAre("told.order"));
}

TEST(Told, FourScoresForThreeSeatsPutNobodyInAFourth) {
  const std::string top = "rules: players=3\nScores: Sara (yellow) 9, Tom (blue) 13, Ben (green) 8, Ben 5\n";
  EXPECT_EQ(read_log(top + "Tom attacks Sara").at(0).game.seated(),
            (ColourSet{Colour::Blue, Colour::Yellow, Colour::Green}));
}

TEST(Told, AHandThatIsNobodysIsAskedAbout) {
  EXPECT_THAT(ids_of(told("hand: red safw\nTom salam").errors), ElementsAre("words.no-action"));
}

TEST(Told, NobodyIsAccusedByAnOrderThatOtherWordsMayChange) {
  const auto errors = [](const std::string& top) { return ids_of(read_log(top + "\n" + rounds(1)).at(0).errors); };
  const std::string seats = "yellow: Sara\nred: علي\ngreen: منة\nblue: Tom\n";
  for (const char* line : {"starting player: Tom", "youngest opens, that's Tom", "(not in playing order)"})
    EXPECT_THAT(errors(seats + line), ElementsAre("told.order")) << line;
  EXPECT_THAT(errors("1. Tom blue\n3. علي red\n2. Sara yellow\n4. منة green"), ElementsAre("told.order"));
  EXPECT_THAT(errors(std::string(four_seats) + "Sara starts dealing"), ElementsAre("told.order"));
  EXPECT_THAT(errors(seats + "scorer: Tom"), IsEmpty());
}

TEST(Told, NobodyIsAccusedByASeatThatSaysWhoOpens) {
  const auto errors = [](const std::string& text) { return ids_of(read_log(text).at(0).errors); };
  const std::string moves = "\nSara salam\nBen salam";
  for (const char* top : {"blue: Tom\nyellow: Sara (starts)\nred: Ben\ngreen: Joy",
                          "Tom blue fourth\nSara yellow first\nBen red second\nJoy green third",
                          "blue: Tom\nyellow: Sara\nred: Ben\ngreen: Joy\nStarter: Sara",
                          "I was yellow, Sara red, Ben green and Tom blue"})
    EXPECT_THAT(errors(top + moves), ElementsAre("told.order")) << top;
  EXPECT_EQ(read_log("Me - red\nSara - yellow\nTom - blue\nBen - green\nI build").at(0).game.seats[0].colour,
            Colour::Red);
  EXPECT_EQ(read_log("Players: منة, علي, Sara, Tom\n" + std::string(four_seats) + rounds(1)).at(0).game.seating(),
            all_colours);
}

TEST(Told, ScoresAboveTheMovesAreNeitherLostNorHeldAgainstAnybody) {
  const auto read = [](const std::string& top) { return read_log(top + rounds(6)).at(0); };
  for (const std::string& top : {"Result: Tom {}, Sara 11, علي 11, منة 11\n" + std::string(four_seats),
                                 std::string(four_seats) + "Points: Tom {}, Sara 11, علي 11, منة 11\n",
                                 std::string("Tom (blue) {}\nSara (yellow) 11\nعلي (red) 11\nمنة (green) 11\n")}) {
    EXPECT_EQ(read(fmt::format(fmt::runtime(top), 11)).game.result.size(), 4U) << top;
    EXPECT_THAT(ids_of(read(fmt::format(fmt::runtime(top), 15)).errors), ElementsAre("told.score")) << top;
  }
}

TEST(Told, NumbersThatMayCountSomethingElseAccuseNobody) {
  for (const std::string title : {"Places", "Standings so far", "Tournament points", "result of game 1", "الترتيب"})
    EXPECT_THAT(ids_of(told(rounds(6) + title + ": Tom 1, Sara 2, علي 3, منة 4").errors), ElementsAre("told.score"))
        << title;
  EXPECT_THAT(ids_of(told(rounds(6) + "result: Tom 12\nresult: Tom 11").errors), ElementsAre("told.two-scores"));
  for (const std::string result : {"15 11 11 11", "Tom x, Sara 11, علي 11, منة 11"})
    EXPECT_THAT(ids_of(told(rounds(6) + "result: " + result).errors), ElementsAre("words.bad-result")) << result;
}

TEST(Told, AsksWhereAnotherGameBegins) {
  for (const std::string heading : {"new game", "Round 2", "اللعبة الثانية"}) {
    const LogEntry entry = told(rounds(6) + heading + "\n" + rounds(6));
    ASSERT_THAT(ids_of(entry.errors), ElementsAre("told.another-game")) << heading;
    EXPECT_EQ(entry.errors[0].place.text, heading);
  }
  EXPECT_TRUE(told(rounds(3) + "Round 4\n" + rounds(3)).readable());
}

TEST(Told, ASecondGameWithOtherPlayersIsNeverTakenForChatter) {
  const std::string second =
      "\nAda blue, Bo yellow, Cy red, Di green\n" + repeated("Ada salam, Bo salam, Cy salam, Di salam\n", 6);
  for (const std::string end :
       {"Final: Tom 11, Sara 11, علي 11, منة 11", "Tom salam, Sara salam, علي سلام, منة سلام. Everybody had 11"}) {
    const std::vector<LogEntry> entries =
        read_log(std::string(four_seats) + rounds(end.starts_with("Tom") ? 5 : 6) + end + second);
    EXPECT_TRUE(entries.size() == 2 || ids_of(entries.at(0).errors) == std::vector<std::string>{"told.another-game"})
        << end;
  }
}

TEST(Told, AsksWhereAHeadingCutsOneGameInTwo) {
  const std::string result = "result: blue 11, yellow 11, red 11, green 11\n";
  const auto second_of = [](const std::string& lines) { return read_log(std::string(four_seats) + lines).at(1); };
  const std::string by_colour = "yellow salam\nred salam\ngreen salam\n";
  for (const std::string heading : {"Game: over", "game: paused for tea", "اللعبة: انتهت"}) {
    for (const std::string& lines : {rounds(6) + heading + "\n" + result, rounds(2) + heading + "\n" + rounds(4),
                                     rounds(5) + "Tom salam\n" + heading + "\n" + by_colour + result}) {
      const LogEntry entry = second_of(lines);
      ASSERT_THAT(ids_of(entry.errors), ElementsAre("told.same-game")) << lines;
      EXPECT_EQ(entry.errors[0].place.text, heading);
    }
  }
  EXPECT_THAT(
      ids_of(read_log(std::string(four_seats) + rounds(2) + "game: paused\ngame: resumed\n" + rounds(4)).at(2).errors),
      ElementsAre("told.same-game"));
  // Each of these is a game of its own.
  EXPECT_TRUE(second_of(rounds(6) + "game: final\n").readable());
  EXPECT_TRUE(second_of(rounds(6) + "game: final\n" + by_colour).readable());
  EXPECT_TRUE(second_of(rounds(2) + "game: final\n" + by_colour).readable());
  EXPECT_TRUE(second_of(rounds(2) + "game: final\n" + std::string(four_seats) + rounds(4)).readable());
}

TEST(Told, AGameIsReadAgainOnlyForItsNextFewHeadings) {
  const auto errors_after = [](int headings) {
    return ids_of(read_log(std::string(four_seats) + rounds(5) + repeated("game: paused\n", headings) +
                           "blue salam\nyellow salam\nred salam\ngreen salam\n")
                      .back()
                      .errors);
  };
  EXPECT_THAT(errors_after(4), ElementsAre("told.same-game"));
  EXPECT_THAT(errors_after(5), IsEmpty());
}

TEST(Told, ALineWithASecondReadingIsAskedAbout) {
  for (const std::string lines :
       {"Tom salam\n*Tom builds\nSara salam", "Tom attacks Sara\nsorry علي\nTom destroys base",
        "Tom attacks Sara\nthe card was red", "Tom attacks Sara\nSara: base destroyed",
        "Tom attacks Sara\nSara is hit: base", "Tom attacks Sara\nSara offers truce\nTom takes the naqsh",
        "Tom attacks Sara\nعلي blocks, Sara as well", "Tom salam\nagain\nSara salam", "Tom salam\nSara agrees",
        "Tom salam\nSara dropped her cards\nSara salam", "Tom won the toss\nTom salam", "Tom: yellow\nTom salam",
        "Sara أهداه Tom", "Tom هجم على Sara\nTom صده Sara"})
    EXPECT_FALSE(told(lines).readable()) << lines;
}

TEST(Told, ACardThatIsNamedWhereItWouldBeAFoulIsAskedAboutEvenInAWholeGame) {
  const std::string rest = repeated("Sara salam\nعلي سلام\nمنة سلام\nTom salam\n", 5) + "علي سلام\nمنة سلام\n";
  const auto is_read = [&rest](const std::string& start) { return told_with_result(start + "\n" + rest).readable(); };
  const std::string blocked = "Tom attacks Sara\nSara blocks\n";
  EXPECT_TRUE(is_read(blocked + "what a cheeky game"));
  EXPECT_FALSE(is_read(blocked + "safw down, Tom acting like the kasr never happened"));
  EXPECT_FALSE(is_read("Tom attacks Sara\nTom hits safw\nSara فز وحط كسر بس الكرت كان طايح\nSara salam"));
  EXPECT_FALSE(is_read("red safw!! Tom attacking Sara\nSara blocks"));
}

TEST(Told, AnAttackFromAPlayerIsTheirs) { EXPECT_THAT(moves_of("Sara جاها هجوم من Tom"), ElementsAre("blue attack")); }

TEST(Told, ADefenceForAnotherKeepsTheCastleThatItNames) {
  EXPECT_EQ(told("Tom attacks Sara\nمنة blocks it for Sara").game.moves.at(1).move.castle, Colour::Yellow);
}

TEST(Told, AWrappedListOfSeatsMayGoOnWithAnd) {
  const LogEntry entry =
      read_log("خالد (الأزرق)، وهند (الأصفر)، وزياد (الأحمر)،\nوماجد (الأخضر).\nخالد هاجم ماجد\nماجد دافع").at(0);
  EXPECT_EQ(entry.game.seats.at(3).name, "ماجد");
}

TEST(Told, APrepositionStartsNobodysName) {
  const Game game = games_in("blue: خالد\nyellow: علي حسن\nred: حسن\ngreen: فارس\nخالد هجم على حسن").at(0);
  EXPECT_EQ(game.moves.at(0).move.castle, Colour::Red);
  EXPECT_EQ(games_in("blue: خالد\nyellow: علي حسن\nred: حسن\ngreen: فارس\nعلى حسن سلام").at(0).moves.at(0).move.player,
            Colour::Yellow);
}

TEST(Told, AScoreThatMayHaveBeenMendedIsAskedAbout) {
  for (const char* scores : {"Tom 11, Sara 11, علي 11, منة 2\n*منة 11", "Tom 11, Sara 11, علي 11, منة 2 no wait 11",
                             "Tom 2, Sara 11, علي 11, منة 11\nchecked: Tom 11, Sara 11"})
    EXPECT_THAT(ids_of(told(rounds(6) + scores).errors), ElementsAre("told.score")) << scores;
}

TEST(Told, NobodyIsAccusedByTheOrderInWhichASentenceNamesThem) {
  const auto read = [](const std::string& seats) { return read_log(seats + "\n" + rounds(1)).at(0); };
  const std::string seats = "Sara was yellow, Tom blue, علي red and منة green";
  EXPECT_EQ(read(seats).errors.at(0).id, "told.order"_msg);
  EXPECT_THAT(read(seats + "\norder: Tom, Sara, علي, منة").errors, IsEmpty());
  EXPECT_EQ(read_log("I was yellow, Tom blue, علي red and منة green\nTom attacks me").at(0).game.seating(),
            all_colours);
}

}  // namespace
}  // namespace qalaa::test
