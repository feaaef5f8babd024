#include "replay/text/encoding.h"
#include "replay/archive/open_log.h"
#include "tests/kit/files.h"
#include "tests/kit/testing.h"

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

TEST(Encoding, TheOneThatIsNamedIsUsedOnlyForTextThatIsNotUnicode) {
  for (const std::string name : {"I\xF1igo", "Iñigo"}) {
    const LogEntry entry = read_as("windows-1252", game_of_name(name));
    EXPECT_EQ(entry.game.seats[0].name, "Iñigo");
    EXPECT_THAT(entry.warnings, IsEmpty());
  }
  EXPECT_FALSE(check_encoding("windows-9999"));
}

TEST(Encoding, AFileHasOnlyOne) {
  const std::vector<LogEntry> entries = read_log(game_of_name("أمل") + game_of_name("\xC3\xE3\xE1"));
  EXPECT_EQ(entries.at(0).game.seats[0].name, "أمل");
  EXPECT_EQ(ids_of(entries.at(1).errors).at(0), "text.damaged");
}

}  // namespace
}  // namespace qalaa::test
