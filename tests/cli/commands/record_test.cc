#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Record : public testing::Test {
 protected:
  Session start(Session::Line line, const std::string& language = "en") const {
    return {{qalaa_path(), "record", journal, "--lang", language}, line};
  }
  Game recorded() const { return games_in(read_file(journal)).back(); }

  TemporaryFolder folder;
  std::string journal = folder.path("table.journal");
};

TEST_F(Record, AnswersAProgramOneLineAtATime) {
  Session recorder = start(Session::Line::Pipe);
  const auto answer = [&recorder](const std::string& line) {
    recorder.send(line + "\n");
    return recorder.until("\n");
  };
  EXPECT_EQ(answer("game: a\n# A comment.\nblue attack red"), "ok 1\n");
  EXPECT_THAT(answer("red defnd"), StartsWith("error "));
  EXPECT_THAT(answer("red defend green"), StartsWith("ok 2 wrong-colour"));
  EXPECT_EQ(answer("undo"), "undone 2\n");
  EXPECT_EQ(answer("الأحمر يدافع"), "ok 2\n");
  EXPECT_EQ(answer("game: b\nblue salam"), "ok 1\n");
  EXPECT_EQ(answer("[14/03/2026, 18:22] Huda: yellow develop"), "ok 2\n");
}

TEST_F(Record, LabelsAboveTheFirstGameHoldForEachGameAsInASheet) {
  const std::string text =
      "event: Cup\nrules: must_defend\ngame: a\nevent: Other\nblue salam\ngame: b\nblue salam\n"
      "game: c\nrules: base_points=7\nblue salam\n";
  ASSERT_EQ(run_qalaa({"record", journal}, text).out, "ok 1\nok 1\nok 1\n");
  const std::vector<Game> games = games_in(read_file(journal));
  EXPECT_TRUE(std::ranges::equal(games, games_in(text), {}, &Game::rules, &Game::rules));
  EXPECT_TRUE(std::ranges::equal(games, std::array{"Other", "Cup", "Cup"}, {}, &Game::event));
}

TEST_F(Record, WhatIsSharedOutlastsARestartAtAnyLine) {
  for (const std::string text :
       {"event: Cup\nrules: must_defend\ngame: a\nblue salam\ngame: b\nblue salam\n"
        "game: c\nrules: base_points=7\nevent: Other\nblue salam\ngame: d\nblue salam\n",
        "القواعد: must_defend\nhouse rule: bar salam if salam by me >= 2\nevent: \"Cup # 2\"  # a remark\n"
        "game: a\nblue salam\ngame: b\nblue salam\n",
        "game: a\nblue salam\nresult: blue 11\nrules: must_defend\ngame: b\nblue salam\ngame: c\nblue salam\n",
        "game: a\nblue salam\nresult: blue 11\nrules: must_defend\nyellow salam\ngame: b\nblue salam\n",
        "game: a\nrules: must_defend\nblue salam\ngame: b\nblue salam\n",
        "rules: must_defend\nblue salam\ngame: b\nblue salam\n"}) {
    const auto labels_of = [](const Game& game) { return std::tuple(game.id, game.event, game.rules); };
    std::filesystem::remove(journal);
    run_qalaa({"record", journal}, text);
    const std::vector<Game> unbroken = games_in(read_file(journal));
    for (std::size_t cut = text.find('\n') + 1; cut < text.size(); cut = text.find('\n', cut) + 1) {
      std::filesystem::remove(journal);
      run_qalaa({"record", journal}, text.substr(0, cut));
      run_qalaa({"record", journal}, text.substr(cut));
      EXPECT_TRUE(std::ranges::equal(games_in(read_file(journal)), unbroken, {}, labels_of, labels_of))
          << text.substr(0, cut);
    }
  }
}

TEST_F(Record, FlagsHoldOverARulesLine) {
  run_qalaa({"record", journal, "--set", "base_points=7"}, "rules: must_defend, base_points=9\nblue salam\n");
  EXPECT_EQ(recorded().rules, sheet("rules: must_defend, base_points=7\nblue salam").rules);
}

TEST_F(Record, TakesWindows1256FromAProgramThatWaitsForEachAnswer) {
  Session recorder = start(Session::Line::Pipe);
  recorder.send(run({"iconv", "-t", "CP1256"}, "الأزرق سلام\n").out);
  EXPECT_EQ(recorder.until("\n"), "ok 1\n");
}

TEST_F(Record, LosesNothingToAKillAndKeepsASecondRecorderOut) {
  Session first = start(Session::Line::Pipe);
  first.send("red: Dana\nblue: Amal\ngreen: Faris\nyellow: Badr\nDana attack Amal\nAmal truce\n");
  first.until("ok 2\n");
  const Ran second = run_qalaa({"record", journal}, "Dana accept");
  EXPECT_EQ(second.status, 2);
  EXPECT_THAT(second.err, HasSubstr("Another recorder"));
  EXPECT_EQ(run_qalaa({"verify", "--allow-unfinished", journal}).status, 0);
  first.kill();
  EXPECT_EQ(run_qalaa({"record", journal}, "Dana refuse\nDana hit base").out, "ok 3\nok 4\n");
  EXPECT_EQ(recorded().moves.back().move.card, (Card{Colour::Blue, Kind::Base}));
}

TEST_F(Record, AFullDiskIsAnErrorAndNeverAnOk) {
  const Ran ran =
      run_script("yes 'red pass' | (ulimit -f 1; $qalaa record " + journal + ") | cat; exit ${PIPESTATUS[1]}");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.out, HasSubstr("ok " + std::to_string(recorded().moves.size()) + "\nerror "));
}

TEST_F(Record, NeverSaysOkOnceItsJournalIsDeletedOrReplaced) {
  const std::string other = folder.write("other", "not ours");
  for (const std::string deed : {"rm $j", "mv $j $j.old", "cp $o $o.2; mv $o.2 $j", "cp $o $j"}) {
    std::filesystem::remove(journal);
    Session recorder = start(Session::Line::Pipe);
    recorder.send("blue salam\n");
    recorder.until("ok 1\n");
    run_script("j=" + journal + "; o=" + other + "; " + deed);
    recorder.send("yellow salam\n");
    EXPECT_THAT(recorder.until("\n"), StartsWith("error The journal was deleted")) << deed;
    EXPECT_EQ(recorder.wait(), 2);
    EXPECT_TRUE(!std::filesystem::exists(journal) || read_file(journal) == "not ours") << deed;
  }
}

TEST_F(Record, SaysThatAResumedGameKeepsItsRules) {
  EXPECT_EQ(run_qalaa({"record", journal, "--set", "self_attack"}, "blue salam").err, "");
  EXPECT_EQ(run_qalaa({"record", journal, "--set", "self_attack"}, "yellow salam").err, "");
  EXPECT_THAT(run_qalaa({"record", journal, "--set", "must_defend"}, "red salam").err, HasSubstr("from the next game"));
}

TEST_F(Record, TheExampleClientRecordsAWholeGameThroughAKill) {
  const std::vector<std::string> client{"/usr/bin/python3", "examples/record_table.py", journal, qalaa_path()};
  const Ran ran = run(client);
  ASSERT_EQ(ran.status, 0) << ran.err;
  EXPECT_EQ(ran.out.substr(0, 23), run_qalaa({"fingerprint", journal}).out.substr(0, 23));
  EXPECT_EQ(run_qalaa({"verify", journal}).status, 0);
  EXPECT_EQ(run(client).out, ran.out);
}

TEST_F(Record, AnswersEveryLineOfJsonEvenAnEmptyOrEndlessOne) {
  const Ran ran = run_qalaa({"record", journal, "--format", "json"}, "\n" + std::string(3'000'000, 'x') + "\n{}\r\n{}");
  EXPECT_EQ(std::ranges::count(ran.out, '\n'), 4);
  EXPECT_THAT(ran.out, HasSubstr("1 MiB"));
  EXPECT_THAT(ran.out, testing::EndsWith(R"({"ok":true,"stored":0,"findings":[],"state":null})"
                                         "\n"));
}

TEST_F(Record, LeavesAnyOtherFileAlone) {
  EXPECT_EQ(run_qalaa({"record", folder.write("notes.journal", "blue salam")}, "blue salam").status, 2);
  EXPECT_EQ(read_file(folder.path("notes.journal")), "blue salam");
}

TEST_F(Record, TakesAWholeGameAtATerminal) {
  Session table = start(Session::Line::Terminal);
  // What the screen shows after the line is entered, up to the next prompt.
  const auto type = [&table](const std::string& line) {
    table.send(line + "\r");
    const std::string before_question = table.until("\x1b[1m");
    return before_question + table.until("> ");
  };
  EXPECT_THAT(table.until("> "), HasSubstr("who plays blue?"));
  for (const char* name : {"Amal", "بدر", "Dana"}) type(name);
  EXPECT_THAT(type("Faris"), HasSubstr("turn of Amal"));
  EXPECT_THAT(type("hand Dana: red safw, red safw, blue naqsh, ?, ?, ?"), HasSubstr("\x1b[1A\r\x1b[J"));
  EXPECT_THAT(type("help"), HasSubstr("Tab completes"));
  const std::string foul = type("attack Dana");
  EXPECT_THAT(foul, HasSubstr("FOUL card-not-held"));
  EXPECT_THAT(foul, Not(HasSubstr("dealt to")));
  type("undo");
  EXPECT_THAT(type("Am\t att\t بدر"), HasSubstr("Amal (blue) is attacking the yellow castle"));
  EXPECT_THAT(type("Dana truce"), HasSubstr("accept the truce?"));
  type("no");
  EXPECT_THAT(type("Amal hit"), HasSubstr("Which card"));
  EXPECT_THAT(type("base"), HasSubstr("destroying a yellow Base"));
  EXPECT_THAT(type("salam green kasr"), HasSubstr("\x1b[JSaved 5: \u2068بدر\u2069 (yellow) plays Salam."));
  type("salam");
  for (int turn = 0; turn < 20; ++turn) type("\x1b[A");
  const std::string end = type("سلام");
  EXPECT_THAT(end, HasSubstr("share the win"));
  EXPECT_THAT(end, HasSubstr(run_qalaa({"fingerprint", journal}).out.substr(0, 23)));
  table.send("quit\r");
  EXPECT_EQ(table.wait(), 0);
  EXPECT_EQ(run_qalaa({"verify", journal}).status, 0);
  EXPECT_EQ(recorded().undone.size(), 1U);
}

TEST(Trust, ASignatureIsNeverTakenForALog) {
  const TemporaryFolder folder;
  const std::string log = read_file(fixture("tournament/round1-table1.txt"));
  folder.write("logs/a.txt", log);
  folder.write("logs/a.txt.minisig", log);
  EXPECT_EQ(run_qalaa({"verify", folder.path("logs")}).err, "");
}

TEST(Trust, NeedsARealMinisignSignatureByThatKey) {
  const TemporaryFolder folder;
  folder.write("logs/a.txt", read_file(fixture("tournament/round1-table1.txt")));
  const auto after = [&](const std::string& script) {
    const Ran ran = run_script("set -e; cd " + folder.path() + "; { " + script +
                               "; } >/dev/null; $qalaa verify logs --trust one.pub");
    return std::to_string(ran.status) + " " + ran.err;
  };
  EXPECT_THAT(after("minisign -GW -p one.pub -s one.key; minisign -GW -p two.pub -s two.key"),
              StartsWith("2 qalaa: logs/a.txt: This log has no signature"));
  EXPECT_EQ(after("minisign -S -s one.key -m logs/a.txt"), "0 ");
  EXPECT_THAT(after("sed -i 's/timestamp:/timestamp:1/' logs/a.txt.minisig"),
              StartsWith("2 qalaa: logs/a.txt: logs/a.txt.minisig is not a valid"));
  EXPECT_EQ(after("minisign -S -l -s one.key -m logs/a.txt"), "0 ");
  EXPECT_THAT(after("minisign -S -s two.key -m logs/a.txt"),
              StartsWith("2 qalaa: logs/a.txt: This log was signed with another key"));
  EXPECT_THAT(after("minisign -S -s one.key -m logs/a.txt; echo >>logs/a.txt"),
              StartsWith("2 qalaa: logs/a.txt: This log does not match"));
  EXPECT_THAT(after("cp one.key one.pub"), StartsWith("2 qalaa: one.pub: This is not a minisign public key"));
}

TEST(RecordedLabels, BelowAResultAreTheNextGames) {
  const TemporaryFolder folder;
  const std::string journal = folder.path("a.journal");
  run_qalaa({"record", journal},
            "game: a\nblue salam\nresult: blue 11\nround: 2\nrules: must_defend\ngame: b\nblue salam\n");
  const std::vector<LogEntry> games = read_log(read_file(journal), "a.journal");
  ASSERT_EQ(games.size(), 2U);
  EXPECT_EQ(games[0].game.round, "");
  EXPECT_EQ(games[1].game.round, "2");
  EXPECT_TRUE(games[1].game.rules.has(Option::MustDefend));
  const Ran resumed = run_qalaa({"record", journal}, "game: c\n");
  run_qalaa({"record", journal}, "blue salam\nresult: blue 11\ntable: 4\n");
  EXPECT_EQ(read_log(read_file(journal), "a.journal").at(2).game.table, "4");
  EXPECT_THAT(resumed.out + resumed.err, testing::HasSubstr("had other rules"));
}

}  // namespace
}  // namespace qalaa::test
