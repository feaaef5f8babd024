#include <fmt/format.h>

#include "cli/framework/command.h"
#include "cli/framework/log_flags.h"
#include "cli/render/json_list.h"
#include "cli/render/junit.h"
#include "cli/render/text_table.h"
#include "engine/codes.h"
#include "replay/analysis/scenario/scenario.h"
#include "replay/core/list_of.h"
#include "replay/core/log_entry.h"
#include "replay/host/for_each_game.h"
#include "replay/verifier/judged_game.h"
#include "replay/views/game_texts.h"
#include "replay/views/json.h"

namespace qalaa {
namespace {

// One scenario after its check. The entry must outlive this.
struct CheckedScenario {
  const LogEntry& entry;
  std::vector<Mismatch> mismatches{};
  std::vector<Problem> errors{};  // What kept it from being checked.

  bool passed() const { return mismatches.empty() && errors.empty(); }
};

std::string mismatches_text(const CheckedScenario& scenario, const Texts& texts) {
  if (scenario.mismatches.empty()) return "";
  TextTable table(texts.language());
  table.add({"", texts.say("test.expected"_msg), texts.say("test.got"_msg)});
  for (const Mismatch& mismatch : scenario.mismatches) table.add(mismatch.row);
  return table.render("  ");
}

std::string errors_of(const CheckedScenario& scenario, const Texts& texts) {
  std::string text;
  for (const Problem& error : scenario.errors) text += (text.empty() ? "" : "\n") + texts.problem(error);
  return text;
}

MessageId outcome_of(const CheckedScenario& scenario) {
  if (!scenario.errors.empty()) return "test.unchecked"_msg;
  return scenario.passed() ? "test.passed"_msg : "test.failed"_msg;
}

std::string scenario_text(const CheckedScenario& scenario, const Texts& texts, const Style& style) {
  return fmt::format("{}: {}\n{}", title_of(scenario.entry, texts).text,
                     style(scenario.passed() ? Tone::Good : Tone::Bad, texts.say(outcome_of(scenario))),
                     mismatches_text(scenario, texts));
}

Json scenario_json(const CheckedScenario& scenario, const Texts& texts) {
  const LogEntry& entry = scenario.entry;
  Json object{{"file", entry.file},
              {"index", entry.index},
              {"id", entry.game.id},
              {"passed", scenario.passed()},
              {"differences", list_of(scenario.mismatches, [](const Mismatch& one) { return one.json; })}};
  if (!scenario.errors.empty()) object["error"] = errors_of(scenario, texts);
  return object;
}

JunitCase scenario_case(const CheckedScenario& scenario, const Texts& texts) {
  if (scenario.passed()) return case_for(scenario.entry);
  const bool checked = scenario.errors.empty();
  return case_for(scenario.entry, checked ? JunitCase::Result::Failed : JunitCase::Result::Error,
                  checked ? "difference" : "unreadable", texts.say(outcome_of(scenario)),
                  mismatches_text(scenario, texts) + errors_of(scenario, texts));
}

std::string coverage_text(const Coverage& coverage, const Texts& texts) {
  const auto missing = list_of(coverage.missing(), [&texts](Fault fault) { return texts.literal(code_of(fault)); });
  const std::string counts = texts.say("test.coverage"_msg, {{"shown", (coverage.possible & coverage.shown).size()},
                                                             {"possible", coverage.possible.size()}});
  return paragraph(
      sentences({counts, missing.empty() ? "" : texts.say("test.missing"_msg, {{"codes", texts.listing(missing)}})}));
}

Json coverage_json(const Coverage& coverage) {
  const auto code = [](Fault fault) { return code_of(fault); };
  return {{"shown", list_of(coverage.shown, code)}, {"missing", list_of(coverage.missing(), code)}};
}

struct TestCounts {
  std::uint64_t passed = 0;
  std::uint64_t failed = 0;
  std::uint64_t unchecked = 0;
  std::uint64_t other_games = 0;  // They expect nothing.
  Coverage coverage{};

  std::uint64_t scenarios() const { return passed + failed + unchecked; }
  void add(const CheckedScenario& scenario) {
    if (scenario.errors.empty()) {
      ++(scenario.passed() ? passed : failed);
    } else {
      ++unchecked;
    }
  }
  void add(const TestCounts& more) {
    passed += more.passed;
    failed += more.failed;
    unchecked += more.unchecked;
    other_games += more.other_games;
    coverage.add(more.coverage);
  }
};

CheckedScenario check_scenario(const JudgedGame& judged, Language language) {
  const LogEntry& entry = judged.entry;
  const Result<Expectation> expected = is_scenario(entry.game) ? expectation_of(entry.game) : Expectation{};
  CheckedScenario scenario{entry};
  if (judged.verdict() == Verdict::Unreadable && !(expected && expected->verdict == Verdict::Unreadable)) {
    scenario.errors = entry.errors;
  } else if (expected) {
    scenario.mismatches = mismatches_of(*expected, judged.judgement, GameTexts(language, entry.game));
  } else {
    scenario.errors = {expected.error()};
    scenario.errors.front().place = {entry.place.line, {}, entry.place.tab};
  }
  return scenario;
}

struct TestedGames {
  TestCounts counts;
  Transcript transcript;
  std::vector<JunitCase> cases;
};

void test_game(const LogEntry& entry, const FormatFlag& format, const Console& console, TestedGames& batch) {
  const Texts& texts = console.texts();
  for (const Problem& warning : entry.warnings) {
    // A scenario is made up, so the usual seats are what it means.
    if (warning.kind != ProblemKind::Assumed) batch.transcript.warn(problem_in(entry, warning, texts));
  }
  if (entry.readable() && !is_scenario(entry.game)) {
    ++batch.counts.other_games;
    return;
  }
  const JudgedGame judged(entry, entry.game.rules);
  const CheckedScenario scenario = check_scenario(judged, texts.language());
  batch.counts.add(scenario);
  if (entry.readable() && scenario.errors.empty()) batch.counts.coverage.add(judged.rules, judged.judgement);
  if (format.name == "junit") {
    batch.cases.push_back(scenario_case(scenario, texts));
  } else {
    batch.transcript.write(format.is_json() ? JsonListWriter::item(scenario_json(scenario, texts))
                                            : scenario_text(scenario, texts, console.style()));
  }
  for (const Problem& error : scenario.errors) batch.transcript.error(problem_in(entry, error, texts));
}

Json counts_json(const TestCounts& counts) {
  return {{"scenarios", counts.scenarios()},
          {"passed", counts.passed},
          {"failed", counts.failed},
          {"unchecked", counts.unchecked},
          {"other_games", counts.other_games}};
}

std::string counts_text(const TestCounts& counts, const Texts& texts) {
  const auto if_any = [&texts](MessageId id, std::uint64_t number) {
    return number == 0 ? "" : texts.say(id, {{"number", number}});
  };
  return "\n" +
         sentences({texts.say("test.counts"_msg, {{"passed", counts.passed}, {"all", counts.scenarios()}}),
                    if_any("test.counts-unchecked"_msg, counts.unchecked),
                    if_any("test.counts-other"_msg, counts.other_games)}) +
         "\n" + (counts.coverage.possible.empty() ? "" : coverage_text(counts.coverage, texts));
}

}  // namespace

void test_command(Command& command) {
  command.topic = Topic::Design;
  command.examples = {"qalaa test scenarios/", "qalaa test scenarios/ --rules edition.rules",
                      "qalaa test scenarios/ --format junit > results.xml"};
  auto& logs = command.flags.add<LogFlags>(LogUse::Reading);
  const auto& rules = command.flags.add<RuleFlags>();
  const auto& format = command.flags.add<FormatFlag>("junit");
  command.run = [&](Console& console) {
    Archive archive = logs.open(console);
    JsonListWriter list(console, "scenarios");
    JunitReport junit;
    TestCounts counts;
    for_each_game<TestedGames>(
        archive, console.jobs(),
        [&](LogEntry& entry, TestedGames& batch) {
          logs.apply(rules.choice, entry);
          test_game(entry, format, console, batch);
        },
        [&](TestedGames& batch) {
          counts.add(std::exchange(batch.counts, {}));
          junit.take(batch.cases);
          batch.transcript.play(format.is_json() ? static_cast<ByteSink&>(list) : console, console);
        });
    if (format.is_json()) {
      list.close({{"coverage", coverage_json(counts.coverage)}, {"summary", counts_json(counts)}});
    } else if (format.name == "junit") {
      junit.write("qalaa test", console);
    } else if (counts.scenarios() > 0) {
      console.write(counts_text(counts, console.texts()));
    }
    logs.finish(archive, console);
    if (counts.scenarios() == 0) throw Failure("test.no-scenario"_msg);
    if (counts.unchecked > 0) return ExitStatus::Failed;
    return counts.failed > 0 ? ExitStatus::Flagged : ExitStatus::Fine;
  };
}

}  // namespace qalaa
