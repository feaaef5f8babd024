#include "engine/codes.h"
#include "tests/cli/commands/sample_logs.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using nlohmann::json;

TEST(Snapshot, OfEachFindingInEachLanguage) {
  for (const Fault fault : every_fault) {
    const std::string code(code_of(fault));
    const std::string log = "fixtures/findings/" + code + ".txtpb";
    const json findings = qalaa_json({"verify", log})["games"][0]["findings"];
    ASSERT_EQ(findings.size(), 1U) << code;
    EXPECT_EQ(findings[0]["code"], code);
    std::string text;
    for (const char* language : {"en", "ar"})
      text += run_qalaa({"verify", log, "--lang", language}).out + "\n" +
              run_qalaa({"rules", code, "--lang", language}).out + "\n";
    expect_snapshot("findings/" + code + ".txt", text);
  }
}

TEST(Snapshot, OfEachCommand) {
  const std::string cup = " fixtures/tournament --decisions fixtures/tournament/arbiter.decisions";
  for (const auto& [name, arguments] : std::vector<std::pair<std::string, std::string>>{
           {"help", "--help"},
           {"rules", "rules --set must_defend"},
           {"rules-edition", "rules --rules fixtures/editions/two-players.rules --set kasr_feet=1 --set hit_points=1"},
           {"verify", "verify --hits" + cup},
           {"standings", "standings" + cup},
           {"replay", "replay fixtures/frozen/v1/logs/games.journal --index 1"},
           {"explain", "explain fixtures/disputes/third-copy.txt"},
           {"what-if", "explain fixtures/disputes/hit-after-defence.txt --replace 8 'red salam'"},
           {"diff", "diff fixtures/tournament --set truce_to_attacked_castle --set base_points=9"},
           {"simulate", "simulate --games 200 --seed 1 --bots greedy,random,greedy,random --compare must_defend"}}) {
    expect_snapshot(name + ".txt",
                    run_script("for language in en ar; do $qalaa " + arguments + " --lang $language; done").out);
  }
  expect_snapshot("verify.json", run_qalaa({"verify", "fixtures/frozen/v1/logs/games.txt", unfinished_log,
                                            "no-such-file", "--format", "json"})
                                     .out);
  expect_snapshot("verify.xml", run_qalaa({"verify", legal_log, illegal_log, "no-such-file", "--format", "junit"}).out);
}

}  // namespace
}  // namespace qalaa::test
