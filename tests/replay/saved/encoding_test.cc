#include "replay/formats/text/encoding.h"
#include "replay/formats/open_log.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::string game_of_name(const std::string& name) {
  return "game: a\nblue: " + name + "\nyellow: Badr\nred: Dana\ngreen: Faris\nblue salam\n";
}

LogEntry read_as(const std::string& encoding, const std::string& text) {
  LogEntry entry;
  open_log(Input::from_bytes(text), "a.txt", {.encoding = encoding})->next(entry);
  return entry;
}

TEST(Encoding, Windows1256IsAssumedWithOneWarningHoweverLateItShows) {
  const std::string comments = "# " + std::string(60'000, '-') + "\n";
  const std::string arabic = game_of_name("\xC3\xE3\xE1");
  const std::vector<LogEntry> entries =
      read_log(game_of_name("Amal") + comments + comments + comments + arabic + arabic);
  ASSERT_EQ(entries.size(), 3U);
  EXPECT_EQ(entries[2].game.seats[0].name, "أمل");
  std::vector<Problem> warnings;
  for (const LogEntry& entry : entries) warnings.insert(warnings.end(), entry.warnings.begin(), entry.warnings.end());
  EXPECT_THAT(ids_of(warnings), ElementsAre("text.assumed-encoding"));
}

TEST(Encoding, OneArabicOrFrenchNameIsEnough) {
  for (const auto& [typed, name] : {std::pair("H\xE9l\xE8ne", "Hélène"), {"\xD3\xC7\xD1\xC9", "سارة"}}) {
    const LogEntry entry = read_as("", game_of_name(typed));
    EXPECT_EQ(entry.game.seats[0].name, name);
    EXPECT_THAT(ids_of(entry.warnings), ElementsAre("text.assumed-encoding"));
  }
}

TEST(Encoding, TheOneThatIsNamedIsUsedOnlyForTextThatIsNotUnicode) {
  for (const std::string name : {"I\xF1igo", "Iñigo"}) {
    const LogEntry entry = read_as("windows-1252", game_of_name(name));
    EXPECT_EQ(entry.game.seats[0].name, "Iñigo");
    EXPECT_THAT(entry.warnings, IsEmpty());
  }
  EXPECT_FALSE(check_encoding("windows-9999"));
}

// One byte at a time, as a slow pipe gives them.
class Trickle final : public ByteSource {
 public:
  explicit Trickle(std::string_view& bytes) : bytes_(bytes) {}

  std::size_t read(std::span<char> buffer) override {
    const std::size_t count = bytes_.copy(buffer.data(), 1);
    bytes_.remove_prefix(count);
    return count;
  }

 private:
  std::string_view& bytes_;
};

TEST(Encoding, ALivePipeIsNotReadBeyondItsLine) {
  for (const auto& [encoding, first] :
       {std::pair("", "\xC3\xE3\xE1"), {"", "أمل"}, {"GB18030", "\x81\x31\x83\x35\x81\x31\x86\x39\x81\x31\x86\x38"}}) {
    const std::string both = std::string(first) + "\nnext\n";
    std::string_view unread = both;
    Line line;
    LineReader(as_unmarked_text(Input(std::make_unique<Trickle>(unread)), encoding)).next(line);
    EXPECT_EQ(line.text, "أمل");
    EXPECT_EQ(unread, "next\n");
  }
}

TEST(Encoding, AFileHasOnlyOne) {
  const std::vector<LogEntry> entries = read_log(game_of_name("أمل") + game_of_name("\xC3\xE3\xE1"));
  EXPECT_EQ(entries.at(0).game.seats[0].name, "أمل");
  EXPECT_EQ(ids_of(entries.at(1).errors).at(0), "text.damaged");
}

}  // namespace
}  // namespace qalaa::test
