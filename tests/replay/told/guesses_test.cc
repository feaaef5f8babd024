// The two rules: whatever is put into a game or mistyped in it, the answer is the true one or a question.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "engine/codes.h"
#include "replay/core/unicode.h"
#include "replay/formats/prose/terms.h"
#include "replay/formats/sheet/spelling.h"
#include "replay/verifier/judge.h"
#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

std::vector<std::string> listed(const char* list, Language language) {
  static const auto lists = nlohmann::json::parse(read_file(fixture("told/wordings.json")));
  return lists.at(list).at(std::string(code_of(language)));
}

Colour attacked_in(const Move& attack) {
  return attack.castle.value_or(attack.card ? attack.card->colour : attack.player);
}
Colour onlooker_of(const Move& attack) { return (everybody - ColourSet{attack.player, attacked_in(attack)}).front(); }

// A game, and a tidy line for each of its moves.
struct Written {
  Written(Game played, Language in) : game(std::move(played)), language(in) {
    const ByColour<std::string> names = in == Language::Arabic
                                            ? ByColour<std::string>{{"أمل", "علي", "هدى", "عبد السلام"}}
                                            : ByColour<std::string>{{"May", "Will", "Pat", "Sara"}};
    for (Seat& seat : game.seats) seat.name = names[seat.colour];
    const Spelling words(language);
    for (const LoggedMove& logged : game.moves)
      lines.push_back(names[logged.move.player] +
                      words.move(logged.move).substr(words.player(logged.move.player).size()));
  }

  // `told` stands for those moves, in place of `replaced` others.
  void put(std::size_t place, std::size_t replaced, const std::string& told, const std::vector<Move>& moves,
           const Move& attack) {
    const Colour attacked = attacked_in(attack);
    const Colour onlooker = onlooker_of(attack);
    const auto at = static_cast<std::ptrdiff_t>(place);
    lines.erase(lines.begin() + at, lines.begin() + at + static_cast<std::ptrdiff_t>(replaced));
    lines.insert(lines.begin() + at,
                 fmt::format(fmt::runtime(told), fmt::arg("A", game.seat(attack.player).name),
                             fmt::arg("B", game.seat(attacked).name), fmt::arg("C", game.seat(onlooker).name),
                             fmt::arg("colour", Spelling(language).player(onlooker))));
    game.moves.erase(game.moves.begin() + at, game.moves.begin() + at + static_cast<std::ptrdiff_t>(replaced));
    for (auto next = at; const Move& move : moves) game.moves.insert(game.moves.begin() + next++, {move});
  }

  void count_as_played() {
    const Judgement judgement = judge(game, game.rules);
    for (Claim& claim : game.result) claim.points = *judgement.scores[claim.player].begin();
  }

  std::string text() const {
    const Spelling words(language);
    std::string all;
    for (const Seat& seat : game.seats) all += fmt::format("{}: {}\n", words.player(seat.colour), seat.name);
    for (const std::string& line : lines) all += line + "\n";
    return game.result.empty() ? all : all + words.heading(Word::Result) + ": " + words.result(game.result) + "\n";
  }

  // Returns whether it was read with no question.
  bool check() const {
    RC_LOG() << text();
    const std::vector<LogEntry> entries = read_log(text());
    RC_ASSERT(entries.size() == 1U);
    if (!entries[0].readable()) return false;
    const auto outcome = [](const Game& one) {
      const Judgement judgement = judge(one, one.rules);
      std::string all(code_of(judgement.verdict));
      for (const Finding& finding : judgement.findings)
        all += fmt::format(", {} {}", code_of(finding.player), code_of(finding.fault));
      return all;
    };
    RC_ASSERT(outcome(entries[0].game) == outcome(game));
    return true;
  }

  Game game;
  Language language;
  std::vector<std::string> lines{};
};

Game any_seen_game() {
  Game game = any_legal_game({});
  hide_cards(game);
  std::erase_if(game.moves, [](const LoggedMove& logged) { return logged.move.action == Action::Pass; });
  return game;
}

// Legal or not, finished or not, with its result or without.
Written any_written_game() {
  Game game = any_seen_game();
  Move& some = game.moves[any_index(game.moves.size())].move;
  if (one_in(6) && some.card && plays_card(some.action)) some.card->colour = any_of(all_colours);
  if (one_in(6)) game.moves.erase(game.moves.begin() + static_cast<std::ptrdiff_t>(any_index(game.moves.size())));
  if (one_in(8)) ++game.result[any_index(game.result.size())].points;
  if (one_in(4)) game.moves.resize(1 + any_index(game.moves.size()));
  if (one_in(3)) game.result.clear();
  return {std::move(game), any_of(all_languages)};
}

// The place of a move that the test accepts, if there is one.
template <class Test>
std::optional<std::size_t> any_place(const Game& game, Test test) {
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < game.moves.size(); ++place) {
    if (test(game.moves[place].move)) places.push_back(place);
  }
  return places.empty() ? std::nullopt : std::optional(any_of(places));
}

Move attack_before(const Game& game, std::size_t place) {
  while (place > 0 && game.moves[place].move.action != Action::Attack) --place;
  return game.moves[place].move;
}

Written with_remark(Written written, const std::string& remark) {
  const std::size_t place = 1 + any_index(written.lines.size());
  written.put(place, 0, remark, {}, attack_before(written.game, place - 1));
  return written;
}

RC_GTEST_PROP(Guesses, ARemarkNeverChangesTheVerdict, ()) {
  const Written written = any_written_game();
  const char* list = any_of(std::array{"remarks", "not_undo", "traps"});
  RC_TAG(with_remark(written, any_of(listed(list, written.language))).check() ? "read" : "asks");
}

// A few random runs seldom draw any one line, so each is tried in one game of each language.
RC_GTEST_PROP(Guesses, NoListedLineChangesTheVerdictAndNineRemarksInTenRaiseNoQuestion, ()) {
  static std::size_t runs = 0;
  if (runs == all_languages.size()) return;
  const Written whole(any_seen_game(), all_languages.at(runs++));
  const auto is_passed = [&whole](const std::string& line) { return with_remark(whole, line).check(); };
  for (const char* list : {"not_undo", "traps"}) std::ranges::for_each(listed(list, whole.language), is_passed);
  const std::vector<std::string> remarks = listed("remarks", whole.language);
  RC_ASSERT(10 * std::ranges::count_if(remarks, is_passed) >= 9 * std::ssize(remarks));
}

LogEntry read_one(const std::string& text) { return read_log(text).at(0); }

std::string salams_from(std::size_t first, std::size_t end) {
  std::string lines;
  for (; first < end; ++first) lines += fmt::format("{} salam\n", code_of(all_colours.at(first % 4)));
  return lines;
}

TEST(Guesses, ASlipThatMakesAnotherWordAccusesNobody) {
  for (const char* moves :
       {"أمل هجوم على القلعة الحمراء بذراع صفر حمراء\nهدى دفاع\n", "أمل صدية إلى القلعة الحمراء بذراع نقش حمراء\n"})
    EXPECT_FALSE(read_one(std::string("أزرق: أمل\nأصفر: علي\nأحمر: هدى\nأخضر: بدر\n") + moves).readable()) << moves;
}

// Red's second turn is missing, so the game has fewer findings with the remark than without.
TEST(Guesses, ARemarkAccusesNobodyInAGameThatLacksAMove) {
  for (const char* remark : {"Ben begs Tom for a kasr", "“Ben attacks Tom”", "Ben attacks Tom next"}) {
    const std::string text =
        fmt::format("blue: Amal\nyellow: Tom\nred: Ben\ngreen: Sara\n{}{}\n{}{}{}", salams_from(0, 1), remark,
                    salams_from(1, 6), salams_from(7, 24), "result: blue 11, yellow 11, red 11, green 11");
    EXPECT_FALSE(read_one(text).readable()) << remark;
  }
}

// Without the line Tom's turn is missing, which is no better, and yet the finding rests on it.
TEST(Guesses, AFindingMustSurviveItsLineBeingARemark) {
  const auto told = [](const char* line) {
    return read_one(fmt::format("blue: Amal\nyellow: Tom\nred: Ben\ngreen: Sara\nAmal salam\n{}\nBen salam", line));
  };
  EXPECT_TRUE(told("Tom upgrades with a green naqsh").readable());
  EXPECT_FALSE(told("apparently Tom upgrades with a green naqsh").readable());
}

// Tom's first Salam is missing, and the remark would spend that card.
TEST(Guesses, ARemarkIsNotTakenForAForgottenCard) {
  for (const char* remark : {"e.g. Tom attacks Sara", "Old game. Tom attacks Sara"}) {
    const std::string text =
        fmt::format("blue: Amal\nyellow: Tom\nred: Ben\ngreen: Sara\n{}{}\n{}{}", salams_from(0, 1), remark,
                    salams_from(2, 24), "result: blue 11, yellow 11, red 11, green 11");
    EXPECT_FALSE(read_one(text).readable()) << remark;
  }
}

// يستعجل is a slip away from يستعمل, "uses".
TEST(Guesses, ASlipAfterTheVerbMayMakeItARemark) {
  const std::string text =
      "blue: Amal\nyellow: Tom\nred: Ben\ngreen: Sara\n"
      "Amal attacks Tom\nTom truce\nAmal رفض يستعجل\nAmal refuses\nAmal hits safw\n" +
      salams_from(1, 24) + "result: blue 11, yellow 10, red 11, green 11";
  EXPECT_FALSE(read_one(text).readable());
}

// The words meant are هاجمته and عليه.
TEST(Guesses, ASlipThatSpoilsSeveralMovesAccusesNobody) {
  const auto is_read = [](const std::string& moves, int amals) {
    return read_one(fmt::format("blue: Amal\nyellow: Tom\nred: Ben\ngreen: Sara\nAmal salam. {}"
                                "result: blue {}, yellow 11, red 11, green 11",
                                moves, amals))
        .readable();
  };
  EXPECT_FALSE(is_read("هاجمتا Tom فتصدى لها\n" + salams_from(2, 20) + salams_from(21, 24), 11));
  EXPECT_FALSE(is_read("Tom هجمت علهي ونزلتلو نقش\n" + salams_from(2, 24), 9));
}

// A whole legal game with told seats, these lines in place of its first move, and this ending.
LogEntry whole_game(const std::string& opening, const std::string& ending = "Amal 11, Tom 11, Ben 11, Sara 11") {
  return read_one("Amal blue, Tom yellow, Ben red, Sara green\n" + opening + "\n" + salams_from(1, 24) + ending);
}

TEST(Guesses, ARemarkThatReadsAsOneMoveTooManyAccusesNobody) {
  ASSERT_TRUE(whole_game("Amal salam").readable());
  for (const char* remark : {"Sara says salam to everyone", "Ben discards it", "Ben has a block in his hand",
                             "Sara accepts", "Ben سلم على Tom", "Sara says block it"})
    EXPECT_FALSE(whole_game(std::string("Amal salam\n") + remark).readable()) << remark;
  const LogEntry signed_off = whole_game("Amal salam", "Amal 11, Tom 11, Ben 11, Sara 11\nSalam from Sara");
  EXPECT_TRUE(signed_off.readable());
  EXPECT_EQ(signed_off.game.moves.size(), 24U);
}

TEST(Guesses, WordsAroundTheSeatsAccuseNobodyOfPlayingOutOfTurn) {
  EXPECT_FALSE(
      read_one("Amal (blue) opposite Ben (red), Tom (yellow) opposite Sara (green)\n" + salams_from(0, 24)).readable());
  EXPECT_EQ(whole_game("Amal 11, Tom 11, Ben 11, Sara 11 to start\nAmal salam").game.seats.at(0).name, "Amal");
}

TEST(Guesses, WordsAboutACardOrAPlayerStayWithTheirMove) {
  const auto finding_of = [](const std::string& opening) {
    const LogEntry entry = read_one("blue: Amal\nyellow: Tom\nred: Ben\ngreen: Sara\n" + opening);
    const Judgement judgement = judge(entry.game, {});
    if (!entry.readable()) return std::string("asks");
    return std::string(judgement.findings.empty() ? "none" : code_of(judgement.findings.front().fault));
  };
  EXPECT_EQ(finding_of("Amal attacks Tom, who blocks the yellow safw"), "asks");
  EXPECT_EQ(finding_of("Amal attacks Tom\nTom صد الصفو الأصفر"), "asks");
  EXPECT_EQ(finding_of("Amal attacks Tom\nTom blocks with a yellow safw"), "wrong-card");
  EXPECT_EQ(finding_of("Amal attacked Tom, no block, naqsh down\nTom salam"), "asks");
  EXPECT_EQ(finding_of("Amal attacks Tom, Tom offers a truce, accepted (by Ben)"), "wrong-player");
  EXPECT_EQ(finding_of("Amal attacks Tom. Amal destroyed a safw, but from Ben's castle"), "wrong-castle");
  EXPECT_EQ(finding_of("1. Amal attacks Tom\n2. Amal hits naqsh\n3. Tom salam\nSorry, line 2 is a safw"), "asks");
  EXPECT_EQ(finding_of("#1: Amal salam\n#2: Tom salam"), "asks");
}

TEST(Guesses, AGameThatIsToldOutOfOrderAccusesNobody) {
  const std::string seats = "blue: Amal\nyellow: Tom\nred: Ben\ngreen: Sara\n";
  EXPECT_FALSE(read_one("Tom salam\nBen salam\n-----Original Message-----\n" + seats + "Amal salam").readable());
  EXPECT_FALSE(read_one("blue: Amal (1st)\nred: Ben (3rd)\nyellow: Tom (2nd)\ngreen: Sara (4th)\n" + salams_from(0, 24))
                   .readable());
}

TEST(Guesses, FullLinesAreOneTextThoughNoSentenceEnds) {
  std::string text;
  std::size_t line_start = 0;
  for (std::size_t move = 0; move < 24; ++move) {
    for (const std::string word : {std::array{"Amal", "Tom", "Ben", "Sara"}.at(move % 4), "plays", "a", "salam,"}) {
      const bool fits = text.size() - line_start + word.size() < 60;
      if (!fits) line_start = text.size() + 1;
      text += (fits ? " " : "\n") + word;
    }
  }
  EXPECT_EQ(sheet("blue: Amal\nyellow: Tom\nred: Ben\ngreen: Sara\n" + text).moves.size(), 24U);
}

TEST(Guesses, ALineThatGoesOnFromAMoveHidesNoFoul) {
  const std::string scores = "Amal 13, Tom 11, Ben 11, Sara 11";
  ASSERT_TRUE(whole_game("Amal builds\nnice", scores).readable());
  for (const char* more :
       {"\nwith a red naqsh", ". He used red.", "\nبنقش أحمر", "\ntwice", "\nand another", ". Wrong colour!",
        "\nTom and Ben swapped colours", "\nالورقة كانت حمراء", " without a card"})
    EXPECT_FALSE(whole_game(std::string("Amal builds") + more, scores).readable()) << more;
  for (const char* gift : {"Amal gifts Tom and Ben", "Amal gives Tom and Ben a gift"})
    EXPECT_FALSE(whole_game(gift, "Amal 11, Tom 13, Ben 11, Sara 11").readable()) << gift;
  EXPECT_FALSE(whole_game("Amal discards both cards").readable());
}

TEST(Guesses, LeftOutWordsThatNameAnotherCardOrPlayerAreAskedAbout) {
  const auto is_legal = [](const std::string& attack) {
    const LogEntry entry =
        read_one("blue: Amal\nyellow: Tom\nred: Ben\ngreen: Sara\nAmal attacks Tom\n" + attack + "\n" +
                 salams_from(1, 21) + "red salam\ngreen salam\nresult: blue 11, yellow 11, red 11, green 11");
    return entry.readable() && judge(entry.game, {}).verdict == Verdict::Legal;
  };
  for (const char* chatter : {"", ", a kasr", "\nwell played Ben", "\nthe red sofa is comfy", "\nis Ben red?"})
    EXPECT_TRUE(is_legal(std::string("Tom blocks") + chatter)) << chatter;
  for (const char* more : {" and Ben", "\nPS it was red", "\nكانت حمراء", "، بورقة حمراء", "\nsafw", "\nTom goes again",
                           "\nTom had seven cards", "\nBen plays out of turn"})
    EXPECT_FALSE(is_legal(std::string("Tom blocks") + more)) << more;
  EXPECT_FALSE(is_legal("Blocked (Amal)"));
  EXPECT_FALSE(is_legal("Tom offers a truce, Amal accepts the yellow one"));
  EXPECT_FALSE(is_legal("Tom blocks\nTom blocked in time but Amal hit a safw"));
}

TEST(Guesses, AWordThatSpeaksOfAFoulNeedsNoQuestionIfItsMoveIsOne) {
  EXPECT_TRUE(read_one("blue salam\nred builds out of turn").readable());
  EXPECT_FALSE(whole_game("Amal builds out of turn", "Amal 13, Tom 11, Ben 11, Sara 11").readable());
}

TEST(Guesses, ACorrectionFromAfarAccusesNobody) {
  const auto told = [](const std::string& above, const std::string& below) {
    return read_one(above +
                    "blue: Amal\nyellow: Tom\nred: Ben\ngreen: Sara\n1. Amal attacks Tom\n2. Amal hits naqsh\n" +
                    salams_from(1, 24) + below + "result: blue 11, yellow 10, red 11, green 11");
  };
  EXPECT_TRUE(told("", "").readable());
  EXPECT_FALSE(told("It was a safw that went, whatever I wrote.\n", "").readable());
  EXPECT_THAT(ids_of(told("", "2. Amal hits safw\n").errors), testing::ElementsAre("told.numbers"));
}

TEST(Guesses, WordsBelowAWholeGameAccuseNobody) {
  const std::string scores = "Amal 11, Tom 10, Ben 11, Sara 11\n";
  EXPECT_FALSE(whole_game("Amal attacks Tom\nAmal hits naqsh", scores + "PS move 2: safw").readable());
  EXPECT_FALSE(whole_game("Amal attacks Tom\nAmal hits safw", scores + "Write it so:\nTom attacks Sara").readable());
}

TEST(Guesses, ATurnThatWasLetGoDoesNotAccuseTheNextPlayer) {
  const auto told = [](const std::string& line) {
    return read_one("blue: Amal\nyellow: Tom\nred: Ben\ngreen: Sara\nAmal salam\n" + line + salams_from(2, 24) +
                    "Tom salam\nresult: blue 11, yellow 11, red 11, green 11");
  };
  EXPECT_TRUE(told("").readable());
  EXPECT_FALSE(told("Tom did nothing\n").readable());
}

TEST(Guesses, AnObjectThatComesFirstAccusesNobody) {
  EXPECT_TRUE(whole_game("انطى Amal Tom هدية", "Amal 11, Tom 13, Ben 11, Sara 11").readable());
  EXPECT_FALSE(whole_game("انطى Tom Amal هدية", "Amal 11, Tom 13, Ben 11, Sara 11").readable());
}

TEST(Guesses, AMarginAPlaceAndAMendedNumberAreNoWrongScores) {
  for (const char* ending :
       {"Amal wins by 2, Tom 11, Ben 11, Sara 11", "It ended 13-11-11-12", "13-11-11-12",
        "Results:\n1 Amal\n2 Tom\n3 Ben\n4 Sara", "Amal 13, Tom 11, Ben 11, Sara 12\nmake that 11"})
    EXPECT_FALSE(whole_game("Amal builds", ending).readable()) << ending;
}

TEST(Guesses, WordsBelowTheScoresMayMendThem) {
  const std::string wrong = "Amal 13, Tom 11, Ben 11, Sara 10\n";
  for (const char* chatter : {"well played Sara", "not bad Sara!", "sorry Sara"})
    EXPECT_TRUE(whole_game("Amal builds", wrong + chatter).readable()) << chatter;
  EXPECT_TRUE(read_one("note: one Kasr card is torn\nblue: A\nyellow: B\nred: C\ngreen: D\n" + salams_from(0, 24) +
                       "result: blue 11, green 10")
                  .readable());
  for (const char* mending :
       {"actually Sara has one more", "recount: Sara has one more", "Sara forgot to count a card"})
    EXPECT_FALSE(whole_game("Amal builds", wrong + mending).readable()) << mending;
  EXPECT_FALSE(whole_game("Amal builds", "Amal 13, Tom 11, Ben 11 and Sara the same as Amal").readable());
}

TEST(Guesses, NobodyIsAccusedByRulesThatARemarkMayChange) {
  for (const std::string rule : {"The base is worth seven here", "الأساس الليلة بسبع نقاط"}) {
    EXPECT_TRUE(whole_game(rule + "\nAmal salam").readable()) << rule;
    const LogEntry entry = whole_game(rule + "\nAmal salam", "Amal 13, Tom 13, Ben 13, Sara 13");
    ASSERT_EQ(entry.errors.size(), 1U) << rule;
    EXPECT_EQ(entry.errors[0].place.text, rule);
  }
}

TEST(Guesses, NobodyIsAccusedByLinesThatArriveOutOfTheOrderOfTheirNumbers) {
  EXPECT_FALSE(read_one("1. blue salam\n3. red salam\n2. yellow salam\n4. green salam").readable());
  EXPECT_TRUE(read_one("1. blue salam\n3. yellow salam\n2. red salam\n4. green salam").readable());
  EXPECT_TRUE(read_one("1. blue salam\n2. red salam\n3. yellow salam\n4. green salam").readable());
}

TEST(Guesses, AnEverydayUndoMayBeAboutSomethingElse) {
  EXPECT_FALSE(whole_game("Amal salam\nnever mind").readable());
  EXPECT_TRUE(whole_game("Amal builds\nnever mind\nAmal salam").readable());
}

TEST(Guesses, ANameBetweenTwoVerbsMayHaveEither) {
  const auto told = [](int bens) {
    return read_one(
        fmt::format("blue: Amal\nyellow: Tom\nred: Ben\ngreen: Sara\n{}{}result: blue 11, yellow 11, red {}, green 13",
                    "Amal salam, Tom salam, Ben Sara developed\n", salams_from(4, 24), bens));
  };
  EXPECT_TRUE(told(11).readable());
  EXPECT_FALSE(told(13).readable());
}

// طيب is a word, and a slip from طيبة.
TEST(Guesses, ASpareWordBeforeAVerbMayBeItsPlayer) {
  EXPECT_FALSE(read_one("blue: أمل\nyellow: بدر\nred: طيبة\ngreen: سارة\nأمل هجمت على بدر وطيب دافعت\n" +
                        salams_from(1, 22) + "green salam\nresult: blue 11, yellow 11, red 11, green 11")
                   .readable());
}

TEST(Guesses, ASlipInOrBesideAPronounAccusesNobody) {
  const auto told = [](const std::string& opening, std::size_t turns) {
    return read_one("blue: Hala\nyellow: Tom\nred: Ben\ngreen: Sara\n" + opening + "\n" + salams_from(turns, 24) +
                    "result: blue 11, yellow 11, red 11, green 11");
  };
  EXPECT_FALSE(told("Hala attacks Tom. H offers a truce, Hala accepts", 1).readable());
  EXPECT_EQ(told("Hala سلام، ثم اهجمها Tom", 2).game.moves.at(1).move.player, Colour::Yellow);
}

TEST(Guesses, AFoulStandsBesideAGuessAboutAnotherClause) {
  const std::string text =
      "blue: Amal\nyellow: Tom\nred: Ben\ngreen: Sara\n"
      "Amal attcks Tom and destroys a safw, then Tom defends\n" +
      salams_from(1, 21) + "red salam\ngreen salam\nresult: blue 11, yellow 10, red 11, green 11";
  const LogEntry entry = read_one(text);
  ASSERT_TRUE(entry.readable());
  const Judgement judgement = judge(entry.game, entry.game.rules);
  ASSERT_EQ(judgement.findings.size(), 1U);
  EXPECT_EQ(judgement.findings[0].fault, Fault::NothingToStop);
}

TEST(Guesses, WordsBetweenATruceAndAHitMayHaveAcceptedIt) {
  const auto told = [](const char* offer) {
    return read_one(
        fmt::format("blue: Amal\nyellow: Tom\nred: Ben\ngreen: Sara\nAmal attacks Tom\n{}\nAmal hits safw\n{}{}", offer,
                    salams_from(1, 24), "result: blue 11, yellow 10, red 11, green 11"));
  };
  EXPECT_TRUE(told("Tom asked for a truce").readable());
  for (const char* offer : {"Tom asked for a truce and got it", "Tom truce\nthey made up"})
    EXPECT_THAT(told(offer).errors, testing::ElementsAre(testing::Field(&Problem::id, "told.no-answer"_msg))) << offer;
}

TEST(Guesses, ASlipNearTheEndNeitherLosesMovesNorAddsAPass) {
  const std::string play = "blue: Amal\nyellow: Tom\nred: Ben\ngreen: Sara\n" + salams_from(0, 20);
  EXPECT_FALSE(read_one(play + "Nothing flurb salam: Amal, Tom, Ben, Sara. Scores: Amal 11, Tom 11, Ben 11, Sara 11")
                   .readable());
  EXPECT_FALSE(read_one(play + "Amal, Tom, Ben, Sara\nresult: Amal 11, Tom 11, Ben 11, Sara 11").readable());
  EXPECT_FALSE(read_one(play + "بعداه Amal سلام، Tom سلام").readable());
}

// Read as a defence, such a line would put one card too many into an innocent player's hand.
TEST(Guesses, ARemarkDoesNotTakeThePlaceOfAForgottenHit) {
  const std::string rest = salams_from(1, 24);
  for (const char* remark : {"Ben begs Tom for a kasr", "Ben stops the game", "Amal hits the table", "Ben وقف اللعب"}) {
    const std::string text =
        fmt::format("blue: Amal\nyellow: Tom\nred: Ben\ngreen: Sara\nAmal attacks Ben\n{}\n{}", remark, rest);
    EXPECT_FALSE(read_log(text).at(0).readable()) << remark;
  }
}

RC_GTEST_PROP(Guesses, AFoulInLooseWordsIsFoundOrAskedAbout, ()) {
  Written written(any_seen_game(), any_of(all_languages));
  const std::string list = any_of(std::array{"late_defence", "second_hit", "hit_anyway", "hit_not_base", "wrong_colour",
                                             "wrong_hitter", "corrected_to_safw"});
  const std::optional<std::size_t> place = any_place(written.game, [&list](const Move& move) {
    if (list == "hit_anyway") return move.action == Action::Defend;
    if (list == "wrong_colour") return move.action == Action::Attack;
    return move.action == Action::Hit &&
           (list == "late_defence" || move.card->kind == (list == "second_hit" ? Kind::NaqshFoot : Kind::SafwFoot));
  });
  if (!place) return;
  const Move move = written.game.moves[*place].move;
  const Move attack = attack_before(written.game, *place);
  const Colour attacked = attacked_in(attack);
  const std::string told = any_of(listed(list.c_str(), written.language));
  if (list == "late_defence") written.put(*place + 1, 0, told, {{attacked, Action::Defend}}, attack);
  if (list == "hit_anyway")
    written.put(*place + 1, 0, told, {{attack.player, Action::Hit, Card{attacked, Kind::SafwFoot}}}, attack);
  if (list == "second_hit") written.put(*place, 1, told, {move, {move.player, Action::Hit, move.card}}, attack);
  if (list == "hit_not_base") written.put(*place, 1, told, {move}, attack);
  if (list == "wrong_colour")
    written.put(*place, 1, told, {{move.player, Action::Attack, Card{onlooker_of(attack), Kind::SafwArm}, attacked}},
                attack);
  if (list == "wrong_hitter") written.put(*place, 1, told, {{onlooker_of(attack), Action::Hit, move.card}}, attack);
  if (list == "corrected_to_safw") written.put(*place, 1, "{A} hit naqsh\n" + told, {move}, attack);
  if (one_in(2)) written.count_as_played();
  if (one_in(3)) written.game.result.clear();
  RC_TAG(written.check() ? "read" : "asks");
}

RC_GTEST_PROP(Guesses, ASlipOfTheThumbNeverChangesTheVerdict, ()) {
  Written written = any_written_game();
  std::string& line = written.lines[any_index(written.lines.size())];
  const Tokens tokens = tokens_of(line);
  const Token& word = tokens[any_index(tokens.size())];
  if (word.type != Token::Type::Word) return;
  std::u32string letters = code_points(word.typed);
  const std::u32string_view keys = is_arabic(word.folded) ? U"ابتجحدرسصعفقكلمنهوي" : U"abcdefghiklmnoprstuwy";
  const std::size_t place = any_index(letters.size());
  switch (any_index(4)) {
    case 0: letters.insert(place, 1, any_of(keys)); break;
    case 1: letters.erase(place, 1); break;
    case 2: letters[place] = any_of(keys); break;
    default: std::swap(letters[place], letters[std::min(place + 1, letters.size() - 1)]);
  }
  std::string typed;
  for (const char32_t letter : letters) append_utf8(typed, letter);
  // Nobody could tell that another game word was not meant.
  if (const auto other = everyday_words().longest(folded_key(typed));
      other && (!other->sense.everyday || is_verb(Piece{other->sense})))
    return;
  line.replace(word.begin, word.end - word.begin, typed);
  RC_TAG(written.check() ? "read" : "asks");
}

}  // namespace
}  // namespace qalaa::test
