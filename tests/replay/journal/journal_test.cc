#include "replay/formats/journal/journal.h"

#include "game_log.pb.h"
#include "replay/formats/journal/fingerprint.h"
#include "replay/formats/journal/recorder.h"
#include "replay/host/journal_file.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// What a file holds, and what of that would outlast a power cut.
struct Disk {
  std::string written{};
  std::string synced{};
  int calls_before_failure = -1;
  std::size_t bytes_read = 0;
};

class FaultyStorage final : public Storage {
 public:
  explicit FaultyStorage(Disk& disk) : disk_(disk) {}

  Result<Input> read() override {
    disk_.bytes_read += disk_.written.size();
    return Input::from_bytes(disk_.written);
  }
  Result<> append(std::string_view bytes) override {
    disk_.written += bytes.substr(0, bytes.size() / 2);
    return count_call().map([&] { disk_.written += bytes.substr(bytes.size() / 2); });
  }
  Result<> truncate(std::uint64_t size) override {
    disk_.written.resize(size);
    return {};
  }
  Result<> sync() override {
    return count_call().map([this] { disk_.synced = disk_.written; });
  }

 private:
  Result<> count_call() {
    if (disk_.calls_before_failure-- != 0) return {};
    return refusal(ProblemKind::Storage, "journal.cannot-write"_msg, {{"reason", SystemError{ENOSPC}}});
  }

  Disk& disk_;
};

// Returns how many moves were acknowledged before any failure.
std::size_t record_lines(Disk& disk, const std::vector<std::string>& lines) {
  std::size_t acknowledged = 0;
  try {
    Journal journal = required(Journal::open(std::make_unique<FaultyStorage>(disk)));
    JournalHost host(journal);
    TableSession session(host, blake2b, journal.take_last_game());
    Recorder recorder(session, journal, {});
    for (const std::string& line : lines) {
      const Recorded recorded = required(recorder.add(SheetLine({1, line})));
      EXPECT_FALSE(recorded.error) << line;
      acknowledged += recorded.effect == Recorded::Effect::Move ? 1U : 0U;
    }
  } catch (const Failure& failure) {
    EXPECT_EQ(failure.problem().id, "journal.cannot-write"_msg);
  }
  return acknowledged;
}

std::string journal_of(const std::vector<std::string>& lines) {
  Disk disk;
  record_lines(disk, lines);
  return disk.synced;
}

std::vector<std::string> lines_of_games(int games) {
  std::vector<std::string> lines;
  for (int game = 1; game <= games; ++game)
    lines.insert(lines.end(),
                 {"game: " + std::to_string(game), "blue attack red # sharp", "blue hit base", "yellow salam"});
  return lines;
}

std::size_t moves_in(const std::string& journal) {
  std::size_t moves = 0;
  for (const LogEntry& entry : read_log(journal)) moves += entry.game.moves.size();
  return moves;
}

// The offset of each record, and of the end.
std::vector<std::size_t> boundaries_of(const std::string& journal) {
  std::vector<std::size_t> offsets{journal_header.size()};
  while (offsets.back() < journal.size())
    offsets.push_back(offsets.back() + frame_size(std::string_view(journal).substr(offsets.back())).value());
  return offsets;
}

bool reports_damage(const std::string& journal) {
  return std::ranges::any_of(
      read_log(journal), [](const LogEntry& entry) { return !entry.readable() && entry.errors.front().place.byte; });
}

TEST(Journal, KeepsUndoneMovesForTheArbiter) {
  const Game game =
      games_in(journal_of({"blue salam", "yellow develop", "red salam", "undo", "undo", "yellow salam"})).at(0);
  EXPECT_EQ(moves_of(game), moves_of(sheet("blue salam\nyellow salam")));
  ASSERT_EQ(game.undone_after(1).size(), 2U);
  EXPECT_EQ(game.undone[0].logged.move, (Move{Colour::Yellow, Action::Develop}));
  EXPECT_GT(game.moves[1].unix_millis, 1'700'000'000'000);
}

TEST(Journal, CutAtAnyByteKeepsEveryWholeRecordAndGoesOn) {
  const std::string whole = journal_of(lines_of_games(2));
  const std::vector<std::size_t> boundaries = boundaries_of(whole);
  for (std::size_t length = 0; length <= whole.size(); ++length) {
    const auto records = static_cast<std::size_t>(
        std::max<std::ptrdiff_t>(0, std::ranges::upper_bound(boundaries, length) - boundaries.begin() - 1));
    const std::size_t moves = records - ((records + 3) / 4);
    // Some file systems leave zeros where the bytes never arrived.
    for (const std::size_t zeros :
         {std::size_t{0}, length >= journal_header.size() && records < 8 ? boundaries[records + 1] - length : 0}) {
      Disk disk{whole.substr(0, length) + std::string(zeros, '\0')};
      ASSERT_EQ(moves_in(disk.written), moves) << length;
      if (records > 0) {
        ASSERT_FALSE(reports_damage(disk.written)) << length;
        ASSERT_EQ(read_log(disk.written).back().warnings.size(), disk.written.size() == boundaries[records] ? 0U : 1U)
            << length;
      }
      record_lines(disk, {"red salam"});
      ASSERT_EQ(moves_in(disk.synced), moves + 1) << length;
      ASSERT_FALSE(reports_damage(disk.synced)) << length;
    }
  }
}

TEST(Journal, ZerosOverMoreThanTheLastRecordAreDamage) {
  const std::string whole = journal_of(lines_of_games(20));
  const std::vector<std::size_t> at = boundaries_of(whole);
  const std::size_t last = at[at.size() - 2];
  for (const std::size_t from : {last - 1, last - 30, at[at.size() - 3] + 5, at[at.size() - 3], whole.size() - 4096})
    EXPECT_TRUE(reports_damage(whole.substr(0, from) + std::string(whole.size() - from, '\0'))) << from;
}

TEST(Journal, ALongRecordHasItsHeadOnDiskFirstSoItsLossIsOnlyTorn) {
  const std::string before = journal_of({"blue salam"});
  Disk disk{.written = before, .synced = before, .calls_before_failure = 2};
  EXPECT_EQ(record_lines(disk, {"yellow salam # " + std::string(5000, 'x')}), 0U);
  ASSERT_EQ(disk.synced.size(), before.size() + record_head_size);
  const std::vector<LogEntry> entries = read_log(disk.synced + std::string(5000, '\0'));
  EXPECT_THAT(ids_of(entries.at(0).warnings), ElementsAre("journal.torn"));
  EXPECT_TRUE(entries.at(0).readable());
}

TEST(Journal, AFlippedBitAtAnyByteIsReportedAndSparesTheOtherGames) {
  const std::string whole = journal_of(lines_of_games(3));
  const std::vector<Game> games = games_in(whole);
  const std::vector<std::size_t> boundaries = boundaries_of(whole);
  for (std::size_t at = 0; at < whole.size(); ++at) {
    std::string damaged = whole;
    damaged[at] = static_cast<char>(static_cast<unsigned char>(damaged[at]) ^ (1U << (at % 8)));
    ASSERT_TRUE(reports_damage(damaged)) << at;
    std::vector<Game> expected;
    for (std::size_t game = 0; game < games.size(); ++game) {
      if (at < boundaries[4 * game] || at >= boundaries[4 * (game + 1)]) expected.push_back(games[game]);
    }
    std::vector<Game> readable;
    for (const LogEntry& entry : read_log(damaged)) {
      if (entry.readable()) readable.push_back(entry.game);
    }
    ASSERT_EQ(readable, expected) << at;
  }
}

TEST(Journal, ARemovedOrAddedByteAnywhereIsReported) {
  const std::string whole = journal_of(lines_of_games(1));
  for (std::size_t at = 0; at + 1 < whole.size(); ++at) {
    ASSERT_TRUE(reports_damage(std::string(whole).erase(at, 1))) << at;
    ASSERT_TRUE(reports_damage(std::string(whole).insert(at, "x"))) << at;
  }
}

TEST(Journal, ARemovedRepeatedOrSwappedRecordIsReported) {
  const std::string whole = journal_of(lines_of_games(2));
  const std::vector<std::size_t> at = boundaries_of(whole);
  for (std::size_t record = 0; record + 2 < at.size(); ++record) {
    const std::string bytes = whole.substr(at[record], at[record + 1] - at[record]);
    const std::string removed = std::string(whole).erase(at[record], bytes.size());
    EXPECT_TRUE(reports_damage(removed)) << record;
    EXPECT_TRUE(reports_damage(std::string(whole).insert(at[record], bytes))) << record;
    EXPECT_TRUE(reports_damage(std::string(removed).insert(at[record + 2] - bytes.size(), bytes))) << record;
  }
}

TEST(Journal, AfterAnyFailedWriteOrSyncHoldsExactlyTheAcknowledgedMoves) {
  const std::vector<std::string> lines = lines_of_games(2);
  for (int call = 0; call < 2 * static_cast<int>(lines.size() + 1); ++call) {
    Disk disk{.calls_before_failure = call};
    const std::size_t acknowledged = record_lines(disk, lines);
    EXPECT_LT(acknowledged, 6U);
    EXPECT_EQ(moves_in(disk.written), acknowledged) << call;
    Disk after_power_cut{disk.synced};
    record_lines(after_power_cut, {"red salam"});
    EXPECT_EQ(moves_in(after_power_cut.synced), acknowledged + 1) << call;
  }
}

TEST(Journal, AppendsWithoutReadingOrRewritingWhatIsThere) {
  Disk disk{journal_of(lines_of_games(20))};
  const std::string before = disk.written;
  record_lines(disk, lines_of_games(5));
  EXPECT_TRUE(disk.written.starts_with(before));
  EXPECT_EQ(disk.bytes_read, before.size());
}

TEST(Journal, ANewerVersionIsNamed) {
  EXPECT_THAT(ids_of(read_log(std::string("\x89QALAAJ\n\2\0\0\0later", 17)).at(0).errors),
              ElementsAre("journal.newer-version"));
}

TEST(Journal, RecordsAreThoseOfTheSchema) {
  const std::string journal = journal_of({"blue attack red"});
  const std::vector<std::size_t> at = boundaries_of(journal);
  const Ran decoded = run({"protoc", "--proto_path=proto", "--decode=qalaa.v1.JournalRecord", "journal.proto"},
                          journal.substr(at[1] + 28, at[2] - at[1] - 48));
  EXPECT_THAT(decoded.out, testing::StartsWith("game: 1\nsequence: 1\nmove {\n  player: COLOUR_BLUE\n  action: "
                                               "ACTION_ATTACK\n  castle: COLOUR_RED\n  unix_millis: "));
}

TEST(Recorder, ALaterScoreCorrectsAnEarlierOne) {
  EXPECT_THAT(games_in(journal_of({"blue salam", "result: blue 9, red 11", "result: blue 11"})).at(0).result,
              ElementsAre(Claim{Colour::Red, 11}, Claim{Colour::Blue, 11}));
}

TEST(FrozenSamples, OfVersion1AllOpenWhole) {
  const std::string fingerprints = read_file(fixture("frozen/v1/fingerprints"));
  std::size_t samples = 0;
  for (const auto& file : std::filesystem::directory_iterator(fixture("frozen/v1/logs"))) {
    std::string found;
    for (const Game& game : games_in(read_file(file.path()))) found += fingerprint(game) + "  " + game.id + "\n";
    EXPECT_EQ(found, fingerprints) << file.path();
    ++samples;
  }
  EXPECT_EQ(samples, 10U);
  Disk disk{read_file(fixture("frozen/v1/logs/games.journal"))};
  EXPECT_EQ(games_in(disk.written).at(0).undone.size(), 1U);
  EXPECT_EQ(record_lines(disk, {"game: next", "blue salam"}), 1U);
  EXPECT_EQ(games_in(disk.synced).size(), 3U);
}

}  // namespace
}  // namespace qalaa::test
