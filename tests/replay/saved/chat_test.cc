#include "replay/formats/chat/chat.h"

#include <fmt/format.h>

#include <deque>
#include <random>
#include <sstream>

#include "replay/formats/open_log.h"
#include "replay/formats/prose/reader.h"
#include "replay/formats/sniffing.h"
#include "replay/host/files.h"
#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/testing.h"
#include "tests/support/zips.h"

namespace qalaa::test {
namespace {

using testing::ElementsAre;

// Each line as "sender|text", or "sender|" and its warning or fault.
std::vector<std::string> messages_in(const std::string& chat) {
  std::vector<std::string> messages;
  const std::unique_ptr<LineSource> lines = open_lines(Input::from_bytes(chat), "chat.txt");
  for (Line line; lines->next(line);) {
    const std::optional<MessageId> remark = line.fault ? line.fault : line.warning;
    messages.push_back(line.sender + "|" + (remark ? std::string(remark->key) : line.text));
  }
  return messages;
}

std::string said(std::string_view sender, std::string_view text) {
  return fmt::format("14/03/2026, 18:22 - {}: {}\n", sender, text);
}

TEST(Chat, KnowsAStampInAnyLocale) {
  for (const std::string stamp : {"14/03/2026, 18:22 - ",
                                  "3/14/26, 6:22\u202fPM - ",
                                  "14.03.26, 18:22 - ",
                                  "14/03/26 18.22 - ",
                                  "14-03-2026 18:22 - ",
                                  "14/3/26, 6:22 p.\u00a0m. - ",
                                  "14/03/26, 6:22 da tarde - ",
                                  "2026/3/14 下午6:22 - ",
                                  "2026. 3. 14. 오후 6:22 - ",
                                  "14.3.2026 klo 18.22 - ",
                                  "2026-03-14, 18 h 22 - ",
                                  "14.03.26 г., 18:22 – ",
                                  "१४/३/२६, ६:२२ pm - ",
                                  "۱۴۰۴/۱۲/۲۳،\u200f ۱۸:۲۲ - ",
                                  "\u200f١٤\u200f/٣\u200f/٢٠٢٦، ٦:٢٢ م - ",
                                  "[14/03/2026, 18:22:05] ",
                                  "\u200e[14/03/26 18.22.05] ",
                                  "[6:22 pm, 14/3/2026] ",
                                  "[14/3, 18:22] ",
                                  "[2026/3/14 下午6:22:05] ",
                                  "[18:22] ",
                                  "[6:22 PM]",
                                  "18:22 "}) {
    EXPECT_THAT(messages_in(stamp + "Huda: game: r1\n" + stamp + "Huda: red defend # at 18:20\nblue salam\n"),
                ElementsAre("Huda|game: r1", "Huda|red defend # at 18:20", "Huda|blue salam"))
        << stamp;
  }
}

TEST(Chat, KnowsASenderOnALineAbove) {
  for (const std::string above : {"Huda, [14.03.2026 18:22]", "Huda, [3/14/2026 6:22 PM]",
                                  "Huda, [14 Mar 2026 at 18:22:05]:", "Huda — 3/14/2026 6:22 PM",
                                  "Huda — Today at 6:22 PM", "Huda — 18:22", "Huda — أمس الساعة ٦:٢٢ م"}) {
    EXPECT_THAT(messages_in(above + "\ngame: r1\n\n" + above + "\n[In reply to Amal]\nblue salam (edited)\n"),
                ElementsAre("Huda|game: r1", "Huda|blue salam"))
        << above;
  }
}

TEST(Chat, LeavesWhatWasTypedByHand) {
  EXPECT_THAT(
      messages_in("date: 14/3/2026 18:22\nAmal attacks Badr — 18:22\n18:23 Amal - salam\n[18:24] result: blue 9\n"),
      ElementsAre("|date: 14/3/2026 18:22", "|Amal attacks Badr — 18:22", "|Amal - salam", "|result: blue 9"));
  EXPECT_THAT(messages_in("14/03/2026 18:22 - game: r1\n14/03/2026 18:22 Amal - salam\n"),
              ElementsAre("|game: r1", "|Amal - salam"));
  EXPECT_THAT(messages_in(said("Huda", "red defend <blue kasr>") + "14/03/2026, 18:23 - blue salam\n"),
              ElementsAre("Huda|red defend <blue kasr>", "Huda|blue salam"));
}

TEST(Chat, ASenderMayHaveAnyName) {
  for (const std::string sender :
       {"#7 Huda", "Huda :)", "Ref:Huda", "Table 3: Huda", "Ref: A: B", "Green", "عبد السلام", "+966 50 000 0000"}) {
    EXPECT_THAT(
        messages_in(said(sender, "game: r1") + said(sender, "blue: Amal") + said(sender, "Amal: attack red") +
                    said(sender, "Amal hit")),
        ElementsAre(sender + "|game: r1", sender + "|blue: Amal", sender + "|Amal: attack red", sender + "|Amal hit"));
  }
  EXPECT_THAT(messages_in(said("Huda", "Amal: attack red") + said("Huda", "Amal: hit")),
              ElementsAre("Huda|Amal: attack red", "Huda|Amal: hit"));
}

TEST(Chat, DropsTheAppsOwnLinesAndMarks) {
  const std::string android = "14/03/2026, 18:20 - Viestit on salattu\n" + said("Huda", "<Media jätettiin pois>") +
                              "14/03/2026, 18:21 - Amal created group \"Red attack\"\n" + said("Huda", "null") +
                              said("Huda", "IMG-1.jpg (file attached)") +
                              said("Huda", "blue salam\nred salam <Tätä viestiä on muokattu>");
  EXPECT_THAT(messages_in(android), ElementsAre("Huda|blue salam", "Huda|red salam"));
  const std::string iphone = said("Club", "\u200eMessages and calls are end-to-end encrypted.") +
                             said("Amal", "\u200eHuda added Amal") + said("Huda", "\u200e<attached: 001-PHOTO.jpg>") +
                             said("Huda", "\u200fلم يتم إدراج الصورة") +
                             said("Huda", "blue salam \u200eimage omitted") + said("Huda", "\u200fأضاف بدر ورقة") +
                             said("Huda", "بدر سلام \u200f<تم تعديل هذه الرسالة>");
  EXPECT_THAT(messages_in(iphone), ElementsAre("Huda|blue salam", "Huda|أضاف بدر ورقة", "Huda|بدر سلام"));
}

TEST(Chat, DropsWhatIsQuotedOrStruckOut) {
  EXPECT_THAT(messages_in(said("Huda", "> blue salam\nyellow ~develops~ salam") + said("Huda", "~~red salam~~") +
                          said("Huda", "r̶e̶d̶ h̶i̶t̶") + said("Huda", "~5 min, ~ 6")),
              ElementsAre("Huda|yellow  salam", "Huda|~5 min, ~ 6"));
}

TEST(Telegram, ItsWebPageIsRefusedWithTheCure) {
  EXPECT_THAT(ids_of(read_log("<!DOCTYPE html>\n<html>\n<div>\nblue salam\n</div>").back().errors),
              ElementsAre("chat.html"));
}

TEST(Telegram, ForwardedMessagesAreTheirWritersOwn) {
  std::string messages;
  const auto forward = [&messages](const std::string& writer, const std::string& text) {
    messages += R"({"from": "Huda", "forwarded_from": ")" + writer + R"(", "text": ")" + text + "\"},";
  };
  forward("Amal", "game: r1-t1");
  forward("Badr", "game: r1-t2");
  for (const std::string colour : {"blue", "yellow", "red", "green"}) {
    for (const char* writer : {"Amal", "Badr"}) forward(writer, colour + " salam");
  }
  const auto games = read_log(R"({"type": "group", "messages": [)" + messages + "{}]}");
  ASSERT_EQ(games.size(), 2U);
  for (const LogEntry& entry : games) EXPECT_EQ(entry.game.moves.size(), 4U);
}

TEST(Telegram, AnUndoThatRepliesToAnEarlierMessageIsAsked) {
  const auto errors_of_reply_to = [](int id) {
    return ids_of(read_log(R"({"type": "group", "messages": [{"id": 1, "text": "blue salam"},
        {"id": 2, "text": "yellow salam"}, {"id": 3, "text": "undo", "reply_to_message_id": )" +
                           std::to_string(id) + "}]}")
                      .at(0)
                      .errors);
  };
  EXPECT_THAT(errors_of_reply_to(1), ElementsAre("told.takes-back"));
  EXPECT_THAT(errors_of_reply_to(2), ElementsAre());
  EXPECT_THAT(errors_of_reply_to(77), ElementsAre());
}

TEST(Telegram, ItsWebPageIsNamedInAFolderAndOtherPagesAreNot) {
  const TemporaryFolder folder;
  const std::string page = "<!DOCTYPE html>\n<p>Amal salam<p>Badr salam<p>Dana salam<p>";
  EXPECT_EQ(search_file(folder.write("a.html", page + "Huda salam"), open_file, {}), Searched::LeaveOut);
  EXPECT_EQ(search_file(folder.write("b.html", page), open_file, {}), Searched::Ignore);
}

TEST(Chat, AMoveThatIsNumberedByAHashGetsAWarning) {
  EXPECT_THAT(ids_of(read_log("game: a\n#1 blue salam\n#2. red salam\n# 3 red salam").at(0).warnings),
              ElementsAre("sheet.hash-number"));
}

TEST(Chat, AGameWhoseEveryMoveIsNumberedByAHashIsNotJudged) {
  const std::string game = "Tom (blue), Sara (yellow), Ben (red), Amy (green)\n#1 Tom salam\n#2 Sara salam\n";
  EXPECT_THAT(ids_of(read_log(game).at(0).errors), ElementsAre("sheet.hash-number"));
  EXPECT_TRUE(read_log(game + "Tom salam").at(0).readable());
}

TEST(Chat, WarnsOfWhatMayHaveHeldAMove) {
  EXPECT_THAT(messages_in(said("Huda", "\u200eThis message was deleted.") + said("Huda", "تم حذف هذه الرسالة") +
                          said("Huda", "table3.xlsx (file attached)")),
              ElementsAre("Huda|chat.deleted", "Huda|chat.deleted", "Huda|chat.attachment"));
}

TEST(Chat, AnErrorHasTheLineOfTheUsersFile) {
  const auto line_of_error = [](const std::string& chat) { return read_log(chat).at(0).errors.at(0).place.line; };
  EXPECT_EQ(line_of_error("Huda, [14.03.2026 18:22]\ngame: r1\n\nHuda, [14.03.2026 18:23]\nblue atack red\n"), 5U);
  EXPECT_EQ(line_of_error("{\"type\": \"private_group\",\n\"messages\": [\n{\"from\": \"Huda\",\n\"text\": \"game: "
                          "r1\\nblue atack red\"}]}"),
            4U);
}

TEST(Telegram, ACutExportIsNoPass) {
  const std::string json = read_file(fixture("cases/saved/telegram-export.json"));
  for (const std::size_t length : {json.size() / 2, json.rfind(']')})
    EXPECT_THAT(ids_of(read_log(json.substr(0, length)).back().errors), ElementsAre("chat.damaged"));
}

TEST(ChatZip, IsFoundByItsContent) {
  const std::string chat = said("Huda", "game: r1") + said("Huda", "blue salam");
  const std::string zip = zip_of({{"photo.jpg", "\xFF\xD8\xFF"}, {"notes.txt", "tea"}, {"دردشة مع النادي.txt", chat}});
  EXPECT_EQ(games_in(zip).at(0).id, "r1");
  EXPECT_THAT(ids_of(read_log(zip).at(0).warnings), ElementsAre("zip.unread", "draft.default-seats"));
  const std::string two_chats = zip_of({{"a.txt", chat}, {"b.txt", chat}});
  EXPECT_THAT(ids_of(read_log(two_chats).at(0).errors), ElementsAre("zip.other"));
  const std::string cup = zip_of({{"cup/tournament.toml", ""}, {"cup/logs/chat.txt", chat}});
  EXPECT_THAT(ids_of(read_log(cup).at(0).errors), ElementsAre("zip.tournament"));
  const TemporaryFolder folder;
  EXPECT_EQ(search_file(folder.write("a.zip", zip), open_file, {}), Searched::Take);
  EXPECT_EQ(search_file(folder.write("b.zip", two_chats), open_file, {}), Searched::LeaveOut);
}

std::deque<std::string> lines_in(const std::string& text) {
  std::deque<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

RC_GTEST_PROP(GroupChat, GivesEachScorersGamesHoweverTheyAreInterleaved, ()) {
  std::vector<std::deque<std::string>> scorers(2 + any_index(2));
  std::map<std::string, Game> games;
  for (std::deque<std::string>& lines : scorers) {
    for (std::size_t round = any_index(2); round < 2; ++round) {
      Game game = any_legal_game({});
      game.id = fmt::format("g{}", games.size());
      std::ranges::copy(lines_in(log_of({game}, Format::Sheet)), std::back_inserter(lines));
      games[game.id] = game;
    }
  }
  // Not drawn by RapidCheck, which is slow over so many choices.
  std::minstd_rand random(static_cast<unsigned>(1 + any_index(1000)));
  std::string chat;
  while (!std::ranges::all_of(scorers, &std::deque<std::string>::empty)) {
    const std::size_t scorer = random() % scorers.size();
    if (scorers[scorer].empty()) continue;
    chat += said(fmt::format("Scorer {}", scorer), scorers[scorer].front());
    scorers[scorer].pop_front();
  }
  const std::vector<Game> read = games_in(chat);
  RC_ASSERT(read.size() == games.size());
  for (const Game& game : read) RC_ASSERT(game == games.at(game.id));
}

std::string two_tables(const std::string& between) {
  return said("Huda", "game: a\nblue: Amal\nyellow: Badr\nred: Dana\ngreen: Faris\nAmal salam") +
         said("Omar", "game: b\nblue: Lina\nyellow: Noor\nred: Sami\ngreen: Zain\nLina salam") + between +
         said("Huda", "Dana salam") + said("Omar", "Noor salam");
}

TEST(GroupChat, SomebodyElsesMoveGoesToTheTableThatItNames) {
  const std::vector<Game> games = games_in(two_tables(said("Rana", "Badr develops")));
  ASSERT_EQ(games.size(), 2U);
  EXPECT_EQ(moves_of(games[0]), moves_of(sheet("blue salam\nyellow develop\nred salam")));
  EXPECT_EQ(moves_of(games[1]), moves_of(sheet("blue salam\nyellow salam")));
}

TEST(GroupChat, AMoveThatCouldBeOfEitherTableIsAsked) {
  const std::vector<LogEntry> entries = read_log(two_tables(said("Rana", "yellow develops")));
  ASSERT_EQ(entries.size(), 2U);
  for (const LogEntry& entry : entries) EXPECT_THAT(ids_of(entry.errors), ElementsAre("chat.whose-move"));
}

TEST(GroupChat, TheLabelsAndRulesAboveAScorersGameAreThatGames) {
  const std::string above = "round: 3\nrules: must_defend=true\nhouse rule: bar attack if turn < 4";
  const std::string own = "game: b\nblue: Lina\nyellow: Noor\nred: Sami\ngreen: Zain\nLina salam";
  const Game expected = games_in(above + "\n" + own).at(0);
  ASSERT_NE(expected.rules, Rules());
  for (const std::string& greeting : {std::string(), said("Omar", "good evening")}) {
    const std::vector<Game> games =
        games_in(greeting + said("Huda", "game: a\nblue: Amal\nyellow: Badr\nred: Dana") + said("Omar", above) +
                 greeting + said("Huda", "green: Faris\nAmal salam") + said("Omar", own) + said("Huda", "Badr salam"));
    ASSERT_EQ(games.size(), 2U);
    EXPECT_EQ(games[0].rules, Rules());
    EXPECT_EQ(games[1], expected);
  }
}

TEST(GroupChat, ARoundAndATableOnOneLineAreLabels) {
  for (const char* labels : {"Round 1 table 2", "Table 2, round 1", "round: 1, table: 2", "الجولة الأولى الطاولة ٢"}) {
    const Game game = games_in(said("Huda", labels) + said("Huda", "blue salam")).at(0);
    EXPECT_EQ(game.round + " " + game.table, "1 2") << labels;
  }
}

TEST(GroupChat, AnotherTablesResultIsNotTakenForThisOnes) {
  const auto errors = [](const char* labels) {
    return ids_of(
        read_log(said("Huda", "Round 1 table 1\nblue salam") + said("Omar", labels) + said("Omar", "result: blue 9"))
            .at(0)
            .errors);
  };
  EXPECT_THAT(errors("Round 1 table 2"), ElementsAre("told.another-table"));
  EXPECT_THAT(errors("Round 1 table 1"), testing::IsEmpty());
}

TEST(GroupChat, WhatTheOrganiserAnnouncesHoldsForEveryLaterGame) {
  const auto game = [](const std::string& scorer, const std::string& id) {
    return said(scorer, "game: " + id + "\nblue salam");
  };
  std::string all;
  for (const Game& read : games_in(game("Huda", "a") + said("Rana", "round: 2\nrules: must_defend") +
                                   game("Omar", "b") + game("Huda", "c")))
    all += fmt::format("{} {} {}; ", read.id, read.round, read.rules.has(Option::MustDefend));
  EXPECT_EQ(all, "a  false; b 2 true; c 2 true; ");
}

TEST(Chat, RulesAtTheEndOfAGamesMessageAreNotTheNextGames) {
  const std::vector<LogEntry> entries =
      read_log(said("Huda", "game: a\nblue salam\nrules: must_defend") + said("Huda", "game: b\nblue salam"));
  EXPECT_THAT(ids_of(entries.at(0).errors), ElementsAre("sheet.late-heading"));
  EXPECT_EQ(entries.at(1).game.rules, Rules());
}

TEST(Chat, TwoUndosTakeBackTwoMoves) {
  const LogEntry entry =
      read_log(said("Huda", "blue salam\nyellow salam\nred salam\ngreen salam\nblue salam\nyellow salam") +
               said("Huda", "scratch that") + said("Huda", "scratch that"))
          .at(0);
  EXPECT_TRUE(entry.readable());
  EXPECT_EQ(entry.game.moves.size(), 4);
}

TEST(Chat, AnUndoThatMayBeMeantForChatterIsAsked) {
  const auto is_read = [](const std::string& chatterer, const std::string& undo) {
    return read_log(said("Huda", "blue salam\nyellow salam\nred salam\ngreen salam\nblue salam\nyellow salam") +
                    said(chatterer, "Lunch is at 1") + said("Huda", undo))
        .at(0)
        .readable();
  };
  EXPECT_FALSE(is_read("Huda", "undo"));
  EXPECT_FALSE(is_read("Omar", "never mind"));
  EXPECT_TRUE(is_read("Omar", "undo"));
}

TEST(GroupChat, ASecondScorerMayTakeAGameOver) {
  const std::string chat =
      said("Huda", "game: a\nblue salam") + said("Omar", "yellow salam") + said("Huda", "red salam");
  EXPECT_EQ(moves_of(games_in(chat).at(0)), moves_of(sheet("blue salam\nyellow salam\nred salam")));
}

TEST(GroupChat, LongerThanIsHeldAtOnceLosesNothing) {
  // Long names fill the memory that is allowed with few lines.
  const std::string padding(20'000, 'x');
  constexpr std::size_t rounds = 90;
  std::vector<Line> lines;
  for (std::size_t round = 0; round < rounds; ++round) {
    for (const std::string text : {"game: ", "blue salam", "yellow salam", "red salam", "result: blue 11"}) {
      for (const std::string scorer : {"a", "b"})
        lines.push_back({.number = static_cast<std::uint32_t>(lines.size() + 1),
                         .text = text == "game: " ? text + scorer + std::to_string(round) : text,
                         .sender = scorer + padding});
    }
  }
  struct Listed final : LineSource {
    explicit Listed(const std::vector<Line>& all) : left(all) {}
    bool next(Line& line) override {
      if (left.empty()) return false;
      line = left.front();
      left = left.subspan(1);
      return true;
    }
    std::span<const Line> left;
  };
  auto source = std::make_unique<Listed>(lines);
  const Listed& unread = *source;
  const std::unique_ptr<LineSource> sorted = by_table(std::move(source), {});
  std::size_t count = 0;
  for (Line line; sorted->next(line); ++count) {
    EXPECT_TRUE(count > 0 || unread.left.size() > lines.size() / 2);
    ASSERT_EQ(line.number, (count / 10 * 10) + (2 * (count % 5)) + (count % 10 / 5) + 1);
  }
  EXPECT_EQ(count, lines.size());
}

}  // namespace
}  // namespace qalaa::test
