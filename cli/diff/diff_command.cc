#include "cli/app/command.h"
#include "cli/app/log_flags.h"
#include "cli/diff/change_report.h"
#include "replay/archive/for_each_game.h"
#include "replay/formats/protobuf/rules_file.h"
#include "replay/views/game_json.h"

namespace qalaa {
namespace {

class Diff final : public Command {
 public:
  About about() const override {
    return {"diff",
            Topic::Design,
            "diff.summary"_msg,
            "diff.details"_msg,
            {"qalaa diff archive/ --set must_defend=true",
             "qalaa diff archive/ --before standard --after house-rules.txtpb",
             "qalaa diff archive/ --baseline verdicts.json --format junit"}};
  }

  void declare(Flags& flags) override {
    logs_.declare_with_decisions(flags);
    rules_.declare(flags);
    flags.value("--before", "RULES", "diff.flag.before"_msg,
                [this](const std::string& name) { before_ = rules_named(name); });
    flags.value("--after", "RULES", "diff.flag.after"_msg,
                [this](const std::string& name) { after_ = rules_named(name); });
    flags.text("--baseline", "REPORT", "diff.flag.baseline"_msg, baseline_);
    flags.choice("--format", "flag.format"_msg, {"text", "json", "junit"}, format_);
    flags.toggle("--summary", "verify.flag.summary"_msg, summary_only_);
  }

  ExitStatus run(Console& console) override {
    if (baseline_.empty() ? !after_ && rules_.choice.changes.empty() : after_ || before_)
      throw Failure("diff.needs-one"_msg);
    Archive archive = logs_.open(console);
    ChangeReport report(format_, summary_only_, console);
    if (baseline_.empty()) {
      for_each_game<Changes>(
          archive, console.jobs(),
          [&](LogEntry& entry, Changes& changes) { compare_rules(entry, report, console.texts(), changes); },
          [&](Changes& changes) { report.take(changes); });
    } else {
      compare_baseline(archive, report, console);
    }
    report.finish(!baseline_.empty());
    logs_.finish(archive, console);
    const Changes::Counts& counts = report.counts();
    if (counts.unreadable > 0) return ExitStatus::Failed;
    return counts.changed + counts.added + counts.missing > 0 ? ExitStatus::Flagged : ExitStatus::Fine;
  }

 private:
  void compare_rules(LogEntry& entry, const ChangeReport& report, const Texts& texts, Changes& changes) const {
    report_problems(entry, texts, changes.problems);
    if (!entry.readable()) {
      report.add_unreadable(entry, changes);
      return;
    }
    const Rules before =
        before_.value_or(RuleChoice{}).applied_to(rules_.choice.replacement.value_or(entry.game.rules));
    const Rules after =
        RuleChoice{{}, rules_.choice.changes}.applied_to(after_.value_or(RuleChoice{}).applied_to(before));
    std::optional<LogEntry> as_recorded;
    if (report.wants_json()) as_recorded = entry;
    const Assessment old_assessment = Assessment::of(judge(entry.game, before));
    if (before != after) fix_obvious_cards(entry.game, before);
    Comparison game{entry, old_assessment, Assessment::of(judge(entry.game, after))};
    if (game.before != game.after) {
      game.cause = cause_of_change(entry.game, before, after);
      if (as_recorded) game.before_json = game_json(JudgedGame(*as_recorded, before), texts.language());
      if (as_recorded) game.after_json = game_json(JudgedGame(entry, after), texts.language());
    }
    report.add(game, changes);
  }

  // Games are judged on every thread, and matched in their order on one.
  void compare_baseline(Archive& archive, ChangeReport& report, Console& console) const {
    using Judged = std::vector<std::pair<LogEntry, Assessment>>;
    Baseline baseline(baseline_, archive.files());
    Changes changes;
    for_each_game<Judged>(
        archive, console.jobs(),
        [&](const LogEntry& entry, Judged& judged) {
          judged.emplace_back(
              entry, Assessment::of(entry.readable() ? judge(entry.game, rules_.choice.applied_to(entry.game.rules))
                                                     : Judgement{Verdict::Unreadable}));
        },
        [&](Judged& judged) {
          for (const auto& [entry, assessment] : judged)
            compare_stored(entry, assessment, baseline.match(entry.file, entry.index, entry.game.id), report,
                           console.texts(), changes);
          judged.clear();
          report.take(changes);
        });
    for (const StoredGame& game : baseline.games()) {
      if (!game.matched && logs_.selection.takes(game.id, game.index))
        report.add_stray({game.file, game.index, {}, {game.id}}, false, changes);
    }
    report.take(changes);
  }

  void compare_stored(const LogEntry& entry, const Assessment& assessment, const StoredGame* stored,
                      ChangeReport& report, const Texts& texts, Changes& changes) const {
    report_problems(entry, texts, changes.problems);
    if (!entry.readable() && (stored == nullptr || stored->assessment() == assessment)) {
      report.add_unreadable(entry, changes);
      return;
    }
    if (stored == nullptr) {
      report.add_stray(entry, true, changes);
      return;
    }
    if (!entry.readable()) ++changes.counts.unreadable;
    Comparison game{entry, stored->assessment(), assessment};
    if (const std::size_t move = first_finding_apart(game.before, game.after).value_or(0); move > 0)
      game.cause.move = move;
    if (report.wants_json() && game.before != game.after) {
      game.before_json = Json::parse(stored->json);
      game.after_json = game_json(JudgedGame(entry, rules_.choice.applied_to(entry.game.rules)), texts.language());
    }
    report.add(game, changes);
  }

  LogFlags logs_;
  RuleFlags rules_;
  std::optional<RuleChoice> before_;
  std::optional<RuleChoice> after_;
  std::string baseline_;
  std::string format_ = "text";
  bool summary_only_ = false;
};

}  // namespace

std::unique_ptr<Command> make_diff_command() { return std::make_unique<Diff>(); }

}  // namespace qalaa
