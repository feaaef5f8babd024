#include "cli/commands/logs/verify_output.h"
#include "cli/framework/command.h"
#include "cli/framework/log_flags.h"
#include "replay/core/fit.h"
#include "replay/host/for_each_game.h"

namespace qalaa {
namespace {

class Verify final : public Command {
 public:
  About about() const override {
    return {"verify",
            Topic::Judging,
            "verify.summary"_msg,
            "verify.details"_msg,
            {"qalaa verify round1/", "qalaa verify --hits --game r1-t3 round1.xlsx",
             "qalaa verify --format json --set must_defend=true archive.pb"}};
  }

  void declare(Flags& flags) override {
    logs_.declare_with_decisions(flags);
    rules_.declare(flags);
    flags.choice("--format", "flag.format"_msg, {"text", "json", "jsonl", "junit"}, choices_.format);
    flags.toggle("--summary", "verify.flag.summary"_msg, choices_.summary_only);
    flags.toggle("--hits", "verify.flag.hits"_msg, choices_.hits);
    flags.toggle("--allow-unfinished", "verify.flag.allow-unfinished"_msg, choices_.allow_unfinished);
  }

  ExitStatus run(Console& console) override {
    Archive archive = logs_.open(console);
    VerifyOutput output(choices_, console);
    // JUnit has no form without its cases.
    const bool counts_only = choices_.summary_only && choices_.format != "junit";
    Tally tally;
    for_each_game<Batch>(
        archive, console.jobs(),
        [&](LogEntry& entry, Batch& batch) {
          choose_rules(rules_.choice, entry);
          if (counts_only) {
            count(entry, console.texts(), batch);
          } else {
            const JudgedGame judged(entry, entry.game.rules);
            batch.tally.add(judged.judgement, is_settled(entry));
            output.add(judged, batch.piece);
          }
        },
        [&](Batch& batch) {
          tally.add(std::exchange(batch.tally, {}));
          output.emit(batch.piece);
          console.progress(tally.games);
        },
        counts_only ? Remarks::CheckOnly : Remarks::Keep);
    output.finish(tally);
    logs_.finish(archive, console);

    if (tally.unsettled.contains(Verdict::Unreadable)) return ExitStatus::Failed;
    const bool unfinished = tally.unsettled.contains(Verdict::Unfinished) && !choices_.allow_unfinished;
    return tally.unsettled.contains(Verdict::Illegal) || unfinished ? ExitStatus::Flagged : ExitStatus::Fine;
  }

 private:
  struct Batch {
    Tally tally;
    VerifyPiece piece;
    Judgement judgement;  // Reused, so that counting a legal game allocates nothing.
  };

  static void count(const LogEntry& entry, const Texts& texts, Batch& batch) {
    report_problems(entry, texts, batch.piece.transcript);
    if (!entry.readable()) {
      batch.tally.add({Verdict::Unreadable}, is_settled(entry));
      return;
    }
    judge(entry.game, entry.game.rules, batch.judgement);
    batch.tally.add(batch.judgement, !entry.decisions.empty() && is_settled(entry));
  }

  LogFlags logs_;
  RuleFlags rules_;
  VerifyOutput::Choices choices_;
};

}  // namespace

std::unique_ptr<Command> make_verify_command() { return std::make_unique<Verify>(); }

}  // namespace qalaa
