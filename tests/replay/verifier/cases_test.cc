// The made-up games of fixtures/cases, whose verdicts come from a separate referee program.
#include <nlohmann/json.hpp>
#include <sstream>

#include "engine/codes.h"
#include "replay/verifier/judge.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using nlohmann::json;

// With `through`, a case fixes the findings only up to that move.
json findings_json(const Judgement& judgement, const json& expected) {
  json found = json::array();
  for (const Finding& finding : judgement.findings) {
    const json pair{finding.move, code_of(finding.fault)};
    const bool is_open =
        expected.contains("through") && (finding.move > expected["through"] || finding.fault == Fault::WrongScore ||
                                         finding.fault == Fault::HitMissing);
    if (!is_open || std::ranges::count(expected["findings"], pair) > 0) found.push_back(pair);
  }
  return found;
}

json judged_as(const LogEntry& entry, const json& expected) {
  if (!entry.readable()) return {{"id", entry.game.id}, {"verdict", "unreadable"}};
  const Judgement judgement = judge(entry.game, entry.game.rules);
  json got{{"id", entry.game.id},
           {"verdict", code_of(judgement.verdict)},
           {"findings", findings_json(judgement, expected)},
           {"winners", json::array()},
           {"possible_scores", json::object()}};
  for (const Colour player : entry.game.players()) {
    const PossibleScores& scores = judgement.scores[player];
    got["scores"][code_of(player)] = scores.size() == 1 ? json(scores.front()) : json();
    if (scores.size() > 1) got["possible_scores"][code_of(player)] = std::vector(scores.begin(), scores.end());
    if (judgement.winners.contains(player)) got["winners"].push_back(code_of(player));
  }
  return got;
}

class Cases : public testing::TestWithParam<std::string> {};

TEST_P(Cases, GetTheirExpectedVerdicts) {
  const std::string path = fixture("cases/" + GetParam());
  std::istringstream lines(
      read_file(fixture("cases/" + GetParam().substr(0, GetParam().find('.')) + ".expected.jsonl")));
  std::string line;
  for (const LogEntry& entry : read_log(read_file(path), path)) {
    ASSERT_TRUE(std::getline(lines, line));
    json expected = json::parse(line);
    json got = judged_as(entry, expected);
    for (json* game : {&expected, &got}) {
      if (game->contains("findings")) std::sort((*game)["findings"].begin(), (*game)["findings"].end());
    }
    for (const auto& [key, value] : expected.items()) {
      if (got.contains(key) || key == "scores") {
        ASSERT_EQ(got[key], value) << expected["id"] << " " << key;
      }
    }
  }
  EXPECT_FALSE(std::getline(lines, line));
}

INSTANTIATE_TEST_SUITE_P(All, Cases,
                         testing::Values("binary/careless.pb", "binary/hidden.pb", "binary/legal.pb",
                                         "binary/many-slips.pb", "binary/one-slip.pb", "binary/options.pb",
                                         "editions/edition-careless.pb", "editions/edition-hidden.pb",
                                         "editions/edition-legal.pb", "editions/house-rules.pb",
                                         "editions/mechanics.pb", "typed/cup.ar.csv", "typed/cup.ar.txt",
                                         "typed/cup.en.csv", "typed/cup.en.txt", "typed/cup.jsonl",
                                         "typed/pitfalls.txt"));

}  // namespace
}  // namespace qalaa::test
