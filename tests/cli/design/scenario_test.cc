#include "engine/faults.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// Dana wins 13 to 11, and the only finding is out-of-turn at 1.
std::string expecting(const std::string& items) {
  return "game: s\nrules: players=2, naqsh_arms=1, safw_arms=0, kasr_arms=0\nseat blue: Amal\nseat red: Dana 2\n"
         "expect: " +
         items + "\nred develop\nblue salam\n";
}

int status_of(const std::string& scenario) { return run_qalaa({"test", "-"}, scenario).status; }

TEST(Scenarios, OursHoldAndShowEveryFinding) {
  const json report = qalaa_json({"test", "fixtures/findings"});
  EXPECT_EQ(report["summary"]["passed"], every_fault.size());
  EXPECT_EQ(report["coverage"]["shown"].size(), every_fault.size());
  EXPECT_EQ(report["coverage"]["missing"], json::array());
}

TEST(Scenarios, HoldWhenEveryItemDoes) {
  for (const char* items : {"illegal", "out-of-turn at 1", "Illegal; out-of-turn at move 1, blue 11, Dana 2 13",
                            "out-of-turn at 1, winner Dana 2", "مخالفة، out-of-turn في ١، الأحمر ١٣، الفائز الأحمر"})
    EXPECT_EQ(status_of(expecting(items)), 0) << items;
}

TEST(Scenarios, FailOnAnyItemOrOnAFindingOrWinnerThatIsNotListed) {
  for (const char* items : {"legal", "unreadable", "blue 11", "out-of-turn at 2", "illegal, red 11",
                            "out-of-turn at 1, wrong-card at 1", "illegal, winner red, winner Amal"})
    EXPECT_EQ(status_of(expecting(items)), 1) << items;
}

TEST(Scenarios, ShowExpectedBesideGot) {
  const std::string scenario = expecting("legal, red 11, winner blue");
  EXPECT_EQ(qalaa_json({"test", "-"}, scenario)["scenarios"][0]["differences"], json::parse(R"([
    {"item": "verdict", "expected": "legal", "got": "illegal"},
    {"item": "findings", "expected": [], "got": [{"code": "out-of-turn", "move": 1}]},
    {"item": "score", "player": "red", "expected": 11, "got": 13, "possible": [13]},
    {"item": "winners", "expected": ["blue"], "got": ["red"]}])"));
  expect_snapshot("test.txt",
                  run_qalaa({"test", "-"}, scenario).out + run_qalaa({"test", "-", "--lang", "ar"}, scenario).out);
}

TEST(Scenarios, DoNotTakeAnUnknownScoreForTheOneExpected) {
  EXPECT_EQ(status_of("game: s\nexpect: red 6\nblue attack red\nblue hit\n"), 1);
}

TEST(Scenarios, NameAnItemThatCannotBeRead) {
  for (const auto& [items, said] :
       std::vector<std::pair<std::string, std::string>>{{"out-of-tern at 1", "The nearest is out-of-turn"},
                                                        {"out-of-turn", "at which move"},
                                                        {"green 11", "one player of this game"},
                                                        {"winner Badr", "one player of this game"},
                                                        {"blue -11", "Cannot read"},
                                                        {"legal, illegal", "two verdicts"},
                                                        {"fine", "\"fine\""}}) {
    const Ran ran = run_qalaa({"test", "-"}, expecting(items));
    EXPECT_EQ(ran.status, 2) << items;
    EXPECT_THAT(ran.err, HasSubstr(said));
  }
}

TEST(Scenarios, MayExpectAnUnreadableGameInAnyFormat) {
  EXPECT_EQ(status_of("game: s\nexpect: unreadable\nblue juggles\n"), 0);
  EXPECT_EQ(status_of("game: s\nexpect: legal\nblue juggles\n"), 2);
  EXPECT_EQ(status_of(expecting("illegal") + "game: t\nblue juggles\n"), 2);
  EXPECT_EQ(status_of(R"({"games": [{"seats": [{"colour": "COLOUR_BLUE"}], "tags": {"expect": "unreadable"}}]})"), 0);
}

TEST(Scenarios, MustBeAmongTheGames) {
  EXPECT_EQ(status_of("game: t\nblue salam\n"), 2);
  EXPECT_EQ(qalaa_json({"test", "-"}, expecting("illegal") + "game: t\nred salam\n")["summary"]["other_games"], 1);
}

TEST(Scenarios, CoverTheFindingsOfTheRulesInForce) {
  const auto missing = [](const char* change) {
    return qalaa_json({"test", "-", "--set", change}, expecting("illegal"))["coverage"]["missing"]
        .get<std::vector<std::string>>();
  };
  using testing::Contains;
  EXPECT_THAT(missing("no_gifts"),
              AllOf(Contains("gift-barred"), Contains("self-attack"), Not(Contains("out-of-turn"))));
  EXPECT_THAT(missing("self_attack"), AllOf(Not(Contains("gift-barred")), Not(Contains("self-attack"))));
}

TEST(Scenarios, AreJunitCases) {
  EXPECT_THAT(
      run_qalaa({"test", "-", "--format", "junit"}, expecting("illegal") + expecting("legal") + expecting("<")).out,
      AllOf(HasSubstr(R"(tests="3" failures="1" errors="1")"), HasSubstr("&lt;")));
}

}  // namespace
}  // namespace qalaa::test
