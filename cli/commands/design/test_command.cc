#include "cli/commands/design/scenario_report.h"
#include "cli/framework/command.h"
#include "cli/framework/log_flags.h"
#include "cli/render/json_list.h"
#include "replay/core/fit.h"
#include "replay/host/for_each_game.h"
#include "replay/verifier/judged_game.h"
#include "replay/views/game_texts.h"

namespace qalaa {
namespace {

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

CheckedScenario check_scenario(const JudgedGame& judged) {
  const LogEntry& entry = judged.entry;
  const Result<Expectation> expected = is_scenario(entry.game) ? expectation_of(entry.game) : Expectation{};
  CheckedScenario scenario{entry};
  if (judged.verdict() == Verdict::Unreadable && !(expected && expected->verdict == Verdict::Unreadable)) {
    scenario.errors = entry.errors;
  } else if (expected) {
    scenario.mismatches = mismatches_of(*expected, judged.judgement);
  } else {
    scenario.errors = {expected.error()};
    scenario.errors.front().place = {entry.place.line, {}, entry.place.tab};
  }
  return scenario;
}

class TestScenarios final : public Command {
 public:
  About about() const override {
    return {"test",
            Topic::Design,
            "test.summary"_msg,
            "test.details"_msg,
            {"qalaa test scenarios/", "qalaa test scenarios/ --rules edition.rules",
             "qalaa test scenarios/ --format junit > results.xml"}};
  }

  void declare(Flags& flags) override {
    logs_.declare(flags);
    rules_.declare(flags);
    flags.choice("--format", "flag.format"_msg, {"text", "json", "junit"}, format_);
  }

  ExitStatus run(Console& console) override {
    Archive archive = logs_.open(console);
    JsonListWriter list(console, "scenarios");
    JunitReport junit;
    TestCounts counts;
    for_each_game<Batch>(
        archive, console.jobs(), [&](LogEntry& entry, Batch& batch) { add(entry, console, batch); },
        [&](Batch& batch) {
          counts.add(std::exchange(batch.counts, {}));
          junit.take(batch.cases);
          batch.transcript.play(format_ == "json" ? static_cast<ByteSink&>(list) : console, console);
        });
    if (format_ == "json") {
      list.close({{"coverage", coverage_json(counts.coverage)}, {"summary", counts_json(counts)}});
    } else if (format_ == "junit") {
      junit.write("qalaa test", console);
    } else if (counts.scenarios() > 0) {
      console.write(counts_text(counts, console.texts()));
    }
    logs_.finish(archive, console);
    if (counts.scenarios() == 0) throw Failure("test.no-scenario"_msg);
    if (counts.unchecked > 0) return ExitStatus::Failed;
    return counts.failed > 0 ? ExitStatus::Flagged : ExitStatus::Fine;
  }

 private:
  struct Batch {
    TestCounts counts;
    Transcript transcript;
    JunitCases cases;
  };

  void add(LogEntry& entry, const Console& console, Batch& batch) const {
    const Texts& texts = console.texts();
    choose_rules(rules_.choice, entry);
    for (const Problem& warning : entry.warnings) {
      // A scenario is made up, so the usual seats are what it means.
      if (warning.id != "draft.default-seats"_msg) batch.transcript.warn(problem_in(entry, warning, texts));
    }
    if (entry.readable() && !is_scenario(entry.game)) {
      ++batch.counts.other_games;
      return;
    }
    const JudgedGame judged(entry, entry.game.rules);
    const CheckedScenario scenario = check_scenario(judged);
    batch.counts.add(scenario);
    if (entry.readable() && scenario.errors.empty()) batch.counts.coverage.add(judged.rules, judged.judgement);
    if (format_ == "junit") {
      batch.cases.add(scenario_case(scenario, texts));
    } else {
      batch.transcript.write(format_ == "json" ? JsonListWriter::item(scenario_json(scenario, texts))
                                               : scenario_text(scenario, texts, console.style()));
    }
    for (const Problem& error : scenario.errors) batch.transcript.error(problem_in(entry, error, texts));
  }

  static Json counts_json(const TestCounts& counts) {
    return {{"scenarios", counts.scenarios()},
            {"passed", counts.passed},
            {"failed", counts.failed},
            {"unchecked", counts.unchecked},
            {"other_games", counts.other_games}};
  }

  static std::string counts_text(const TestCounts& counts, const Texts& texts) {
    const auto if_any = [&texts](MessageId id, std::uint64_t number) {
      return number == 0 ? "" : texts.say(id, {{"number", number}});
    };
    return "\n" +
           sentences({texts.say("test.counts"_msg, {{"passed", counts.passed}, {"all", counts.scenarios()}}),
                      if_any("test.counts-unchecked"_msg, counts.unchecked),
                      if_any("test.counts-other"_msg, counts.other_games)}) +
           "\n" + (counts.coverage.possible.empty() ? "" : coverage_text(counts.coverage, texts) + "\n");
  }

  LogFlags logs_;
  RuleFlags rules_;
  std::string format_ = "text";
};

}  // namespace

std::unique_ptr<Command> make_test_command() { return std::make_unique<TestScenarios>(); }

}  // namespace qalaa
