#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

// A whole game that opens with these moves, which use that many turns; every other card is a Salam.
std::string whole_game(const std::string& id, const std::string& opening, std::size_t turns,
                       const std::string& seats = "Amal|Badr|Dana|Faris") {
  constexpr std::array colours{"blue", "yellow", "red", "green"};
  std::string text = "game: " + id + "\n";
  std::istringstream names(seats);
  for (const std::string colour : colours) {
    std::string name;
    std::getline(names, name, '|');
    text.append("seat ").append(colour).append(": ").append(name).append("\n");
  }
  text += opening + "\n";
  for (; turns < 24; ++turns) text += std::string(colours[turns % 4]) + " salam\n";
  return text;
}

class Standings : public testing::Test {
 protected:
  json of(const std::string& log, const std::string& decisions = "", const std::string& points = "3,2,1,0") const {
    return qalaa_json({"standings", folder.write("cup.txt", log), "--decisions", folder.write("decisions", decisions),
                       "--points", points});
  }
  static std::string table_of(const json& standings) {
    std::string table;
    for (const json& row : standings["players"])
      table += row["rank"].dump() + " " + row["name"].get<std::string>() + " " + row["points"].dump() + "; ";
    return table;
  }
  std::string error_of(const std::string& decisions) const {
    const Ran ran = run_qalaa(
        {"standings", folder.write("cup.txt", blue_wins), "--decisions", folder.write("decisions", decisions)});
    return ran.status == 2 && ran.out.empty() ? ran.err : "no error";
  }

  TemporaryFolder folder;
  std::string blue_wins = whole_game("a", "blue develop\nyellow attack red\nyellow hit base", 2);
  std::string wrong_colour = whole_game("b", "blue salam\nyellow develop with red naqsh", 2);
};

TEST_F(Standings, ShareTiedPlacesExactly) {
  EXPECT_EQ(table_of(of(blue_wins)), "1 Amal 3; 2 Badr 1.5; 2 Faris 1.5; 4 Dana 0; ");
  const std::string three_way = "blue salam\nyellow attack blue\nyellow hit safw";
  const std::string log = whole_game("1", three_way, 2) + whole_game("2", three_way, 2) + whole_game("3", three_way, 2);
  EXPECT_EQ(table_of(of(log, "", "0.1,0,0,0")), "1 Badr 0.1; 1 Dana 0.1; 1 Faris 0.1; 4 Amal 0; ");
}

TEST_F(Standings, BreakTiesByScoreAndThenByWins) {
  EXPECT_EQ(table_of(of(blue_wins, "", "0,0,0,0")), "1 Amal 0; 2 Badr 0; 2 Faris 0; 4 Dana 0; ");
  const std::string log = whole_game("1", "blue salam", 1, "a|b|c|d") + whole_game("2", "blue develop", 1, "e|f|g|h");
  EXPECT_THAT(table_of(of(log, "", "0,0,0,0")), testing::StartsWith("1 e 0; 2 a 0; 2 b 0; 2 c 0; 2 d 0; 6 f 0"));
}

TEST_F(Standings, EachPrintedDecisionSettlesItsGame) {
  const std::string log = wrong_colour + "game: short\nblue salam\ngame: typo\nblue slam\n" + blue_wins +
                          whole_game("a", "blue salam", 1) + whole_game("", "blue attack red\nblue hit", 1);
  const json pending = of(log)["pending"];
  ASSERT_EQ(pending.size(), 5U);
  EXPECT_EQ((json{pending[0]["reason"], pending[1]["reason"], pending[2]["reason"], pending[3]["reason"],
                  pending[3]["move"], pending[4]["reason"]}),
            (json{"illegal", "unfinished", "unreadable", "conflict", 1, "unknown-score"}));
  for (const json& game : pending) {
    for (std::string line : game["settle_with"]) {
      if (line.find("POINTS") != std::string::npos) line.replace(line.find("POINTS"), 6, "9");
      EXPECT_EQ(of(log, line)["pending"].size(), 4U) << line;
    }
  }
}

TEST_F(Standings, AClaimStandsInForAnUnknownScore) {
  const json standings = of(whole_game("a", "blue attack red\nblue hit", 1) + "result: red 9");
  EXPECT_EQ(standings["provisional"], false);
  EXPECT_EQ(standings["players"][3]["score"], 9);
}

TEST_F(Standings, AGameHandedInTwiceCountsOnceEvenIfOneCopySaysLess) {
  const std::string less = whole_game("a", "blue develop\nred pass\nyellow attack red\nyellow hit", 2, "|||");
  for (const std::string& copy : {less, less.substr(0, less.find("green salam")), "game:" + blue_wins.substr(7)}) {
    const json standings = of(copy + blue_wins);
    EXPECT_EQ(table_of(standings), table_of(of(blue_wins))) << copy;
    EXPECT_EQ(standings["warnings"][0]["code"], "duplicate");
  }
}

TEST_F(Standings, MergeSpellingsAndOnlySuggestNearNames) {
  const json standings =
      of(whole_game("1", "round: 1\nblue salam", 1, "أسامة|عبد الله|Abdullah|Dana") +
         whole_game("2", "round: ١\nrules: self_attack\nblue salam", 1, "اسامه|عبدالله|Abdulla|DANA"));
  EXPECT_EQ(standings["players"].size(), 5U);
  std::map<std::string, int> codes;
  for (const json& warning : standings["warnings"]) ++codes[warning["code"]];
  EXPECT_EQ(
      codes,
      (std::map<std::string, int>{
          {"merged-names", 3}, {"similar-names", 1}, {"seated-twice", 3}, {"unequal-games", 1}, {"mixed-rules", 1}}));
}

TEST_F(Standings, FollowEachKindOfDecisionInEitherLanguage) {
  for (const auto& [english, arabic, table] : std::vector<std::tuple<std::string, std::string, std::string>>{
           {"accept b: harmless # a comment", "اعتماد b: لا أثر لها", "1 Badr 4.5; 2 Amal 4"},
           {"void a: misdeal", "إلغاء a: خطأ في التوزيع", "1 Amal 0; 1 Badr 0"},
           {"score a Dana 20: recount", "نقاط a الأحمر ٢٠: أعيد العد", "1 Dana 3; 2 Amal 2"},
           {"forfeit a amal: absent", "انسحاب a Amal: غياب", "1 Badr 2.5; 1 Faris 2.5; 3 Dana 1; 4 Amal 0"},
           {"penalty Amal 2.5: third foul", "عقوبة Amal ٢٫٥: تكرار المخالفة", "1 Badr 1.5; 1 Faris 1.5; 3 Amal 0.5"}}) {
    const std::string log = blue_wins + wrong_colour;
    EXPECT_EQ(table_of(of(log, english)), table_of(of(log, arabic)));
    EXPECT_THAT(table_of(of(log, english)), testing::StartsWith(table));
  }
  const std::string twice = whole_game("c", "blue attack red\nblue hit safw\nblue hit base", 1, "Amel|Badr|Dana|Faris");
  const json standings = of(blue_wins + twice, "شطب c ٣: تدمير ثانٍ\nalias Amel = Amal: one player");
  EXPECT_EQ(standings["provisional"], false);
  EXPECT_EQ(
      standings["players"][0],
      json::parse(
          R"({"rank": 1, "name": "Amal", "games": 2, "points": 5, "score": 24, "wins": 2, "penalty": 0, "bonus": 0})"));
}

TEST_F(Standings, ABadDecisionIsAnErrorWithItsLine) {
  EXPECT_THAT(error_of("\nacept a: x"), HasSubstr("line 2: \"acept\" is not a kind of decision"));
  EXPECT_THAT(error_of("void a"), HasSubstr("needs its reason"));
  EXPECT_THAT(error_of("strike a: x"), HasSubstr("strike GAME MOVE-NUMBER"));
  EXPECT_THAT(error_of("strike a 99: x"), HasSubstr("no move 99"));
  EXPECT_THAT(error_of("void z: x"), HasSubstr("line 1: None of these logs has the game"));
  EXPECT_THAT(error_of("penalty Amel 1: x"), HasSubstr("the nearest is \"Amal\""));
  EXPECT_THAT(error_of("forfeit a Huda: x"), HasSubstr("not one player"));
  EXPECT_THAT(error_of("accept a: x\nvoid a: y"), HasSubstr("line 2: This contradicts decision 1, on line 1"));
  EXPECT_THAT(error_of("score a blue 9: x\nscore a Amal 8: y"), HasSubstr("contradicts"));
  EXPECT_THAT(error_of("alias Amal = Badr: x"), HasSubstr("both sat"));
}

TEST_F(Standings, ADecisionNamesOneLogByAnyEndOfItsPathThatIsItsOwn) {
  folder.write("cup/one/a.txt", blue_wins);
  folder.write("cup/two/a.txt", whole_game("a", "blue salam", 1));
  const auto with = [this](const std::string& line) {
    return run_qalaa({"standings", folder.path("cup"), "--decisions", folder.write("decisions", line)});
  };
  EXPECT_THAT(with("void two/a.txt@1: a draft").out, HasSubstr("Standings. Games counted: 1."));
  EXPECT_THAT(with("void a.txt@1: a draft").err, HasSubstr("more of its path"));
  EXPECT_THAT(run_qalaa({"report", folder.path("cup"), "-o", "-"}).out, testing::Not(HasSubstr(folder.path())));
}

TEST_F(Standings, DecisionsApplyToEveryCommandThatJudges) {
  const std::string log = folder.write("cup.txt", wrong_colour);
  const std::string accept = folder.write("accept", "accept b: harmless");
  EXPECT_EQ(run_qalaa({"verify", log, "--decisions", accept}).status, 0);
  EXPECT_EQ(run_qalaa({"verify", log, "--decisions", accept, "--summary"}).status, 0);
  const std::string strike = folder.write("strike", "strike b 2: taken back");
  EXPECT_THAT(run_qalaa({"replay", log, "--decisions", strike}).out, HasSubstr("[struck out by the arbiter]"));
  EXPECT_EQ(qalaa_json({"explain", log, "--decisions", strike})["findings"][0]["move"], 3);
  EXPECT_EQ(run_qalaa({"diff", log, "--decisions", strike, "--set", "self_attack"}).status, 0);
}

TEST(FrozenDecisions, StillApply) {
  const json standings = qalaa_json(
      {"standings", "fixtures/frozen/v1/logs/games.pb", "--decisions", "fixtures/frozen/v1/arbiter.decisions"});
  EXPECT_EQ(standings["decisions"].size(), 6U);
  EXPECT_EQ(standings["counted"], 2);
}

}  // namespace
}  // namespace qalaa::test
