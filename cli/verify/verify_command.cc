#include "cli/app/command.h"
#include "cli/app/log_flags.h"
#include "cli/verify/verify_output.h"
#include "replay/archive/for_each_game.h"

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
    logs_.declare(flags);
    rules_.declare(flags);
    flags.choice("--format", "flag.format"_msg, {"text", "json", "jsonl", "junit"}, choices_.format);
    flags.toggle("--summary", "verify.flag.summary"_msg, choices_.summary_only);
    flags.toggle("--hits", "verify.flag.hits"_msg, choices_.hits);
    flags.toggle("--allow-unfinished", "verify.flag.allow-unfinished"_msg, choices_.allow_unfinished);
  }

  ExitStatus run(Console& console) override {
    Archive archive = logs_.open();
    VerifyOutput output(choices_, console);
    // JUnit has no form without its cases.
    const bool counts_only = choices_.summary_only && choices_.format != "junit";
    Tally tally;
    for_each_game<Batch>(
        archive, console.jobs(),
        [&](LogEntry& entry, Batch& batch) {
          const Rules rules = rules_.choice.applied_to(entry.game.rules);
          if (counts_only) {
            count(entry, rules, console.texts(), batch);
          } else {
            const JudgedGame judged(entry, rules);
            batch.tally.add(judged.judgement);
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
    archive.require_selected();

    if (tally.of(Verdict::Unreadable) > 0) return ExitStatus::Failed;
    const bool unfinished = tally.of(Verdict::Unfinished) > 0 && !choices_.allow_unfinished;
    return tally.of(Verdict::Illegal) > 0 || unfinished ? ExitStatus::Flagged : ExitStatus::Fine;
  }

 private:
  struct Batch {
    Tally tally;
    VerifyPiece piece;
    Judgement judgement;  // Reused, so that counting a legal game allocates nothing.
  };

  static void count(const LogEntry& entry, const Rules& rules, const Texts& texts, Batch& batch) {
    report_problems(entry, texts, batch.piece.transcript);
    if (!entry.readable()) {
      batch.tally.add(Verdict::Unreadable);
      return;
    }
    judge(entry.game, rules, batch.judgement);
    batch.tally.add(batch.judgement);
  }

  LogFlags logs_;
  RuleFlags rules_;
  VerifyOutput::Choices choices_;
};

}  // namespace

std::unique_ptr<Command> make_verify_command() { return std::make_unique<Verify>(); }

}  // namespace qalaa
