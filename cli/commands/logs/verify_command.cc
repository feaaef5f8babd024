#include "cli/commands/logs/text_report.h"
#include "cli/framework/command.h"
#include "cli/framework/log_flags.h"
#include "cli/framework/transcript.h"
#include "cli/render/json_list.h"
#include "cli/render/junit.h"
#include "engine/codes.h"
#include "replay/host/for_each_game.h"
#include "replay/tournament/decisions/decision.h"
#include "replay/verifier/judged_game.h"
#include "replay/verifier/tally.h"
#include "replay/views/game_json.h"

namespace qalaa {
namespace {

std::string errors_text(const LogEntry& entry, const Texts& texts) {
  std::string text;
  for (const Problem& error : entry.errors) text += problem_in(entry, error, texts).text + "\n";
  return text;
}

class Verify {
 public:
  void declare(Flags& flags) {
    logs_.declare(flags, LogUse::Judging);
    rules_.declare(flags);
    flags.choice("--format", "flag.format"_msg, {"text", "json", "jsonl", "junit"}, format_);
    flags.toggle("--summary", "verify.flag.summary"_msg, summary_only_);
    flags.toggle("--hits", "verify.flag.hits"_msg, hits_);
    flags.toggle("--allow-unfinished", "verify.flag.allow-unfinished"_msg, allow_unfinished_);
  }

  ExitStatus run(Console& console) {
    Archive archive = logs_.open(console);
    JsonListWriter games(console, "games");
    JunitReport junit;
    // JUnit has no form without its cases.
    const bool counts_only = summary_only_ && format_ != "junit";
    Tally tally;
    for_each_game<Batch>(
        archive, console.jobs(),
        [&](LogEntry& entry, Batch& batch) {
          logs_.apply(rules_.choice, entry);
          report_problems(entry, console.texts(), batch.transcript);
          counts_only ? count(entry, batch) : add(entry, console, batch);
        },
        [&](Batch& batch) {
          tally.add(std::exchange(batch.tally, {}));
          junit.take(batch.cases);
          batch.transcript.play(format_ == "json" ? static_cast<ByteSink&>(games) : console, console);
          console.progress(tally.games);
        },
        counts_only ? Remarks::CheckOnly : Remarks::Keep);
    const Json summary{{"summary", summary_json(tally)}};
    if (format_ == "text") {
      console.write((summary_only_ ? "" : "\n") + summary_text(tally, console.texts(), console.style()));
    } else if (format_ == "junit") {
      junit.write("qalaa verify", console);
    } else if (summary_only_) {
      console.write_line(json_text(summary));
    } else if (format_ == "json") {
      games.close(summary);
    }
    logs_.finish(archive, console);

    if (tally.unsettled.contains(Verdict::Unreadable)) return ExitStatus::Failed;
    const bool unfinished = tally.unsettled.contains(Verdict::Unfinished) && !allow_unfinished_;
    return tally.unsettled.contains(Verdict::Illegal) || unfinished ? ExitStatus::Flagged : ExitStatus::Fine;
  }

 private:
  struct Batch {
    Tally tally;
    Transcript transcript;
    std::vector<JunitCase> cases;
    Judgement judgement;  // Reused, so that counting a legal game allocates nothing.
  };

  static void count(const LogEntry& entry, Batch& batch) {
    if (!entry.readable()) {
      batch.tally.add({Verdict::Unreadable}, is_settled(entry));
      return;
    }
    judge(entry.game, entry.game.rules, batch.judgement);
    batch.tally.add(batch.judgement, !entry.decisions.empty() && is_settled(entry));
  }

  void add(const LogEntry& entry, const Console& console, Batch& batch) const {
    const JudgedGame judged(entry, entry.game.rules);
    batch.tally.add(judged.judgement, is_settled(entry));
    if (format_ == "text") {
      // A report that is saved to a file has to say by itself why a game was not judged.
      if (!console.streams_are_one()) batch.transcript.write(errors_text(entry, console.texts()));
      batch.transcript.write(game_text(judged, console.language(), console.style()));
      if (hits_) batch.transcript.write(hits_text(judged, console.language()));
      if (!judged.explanations.empty()) batch.transcript.write("\n");
    } else if (format_ == "junit") {
      batch.cases.push_back(junit_case(judged, console.texts()));
    } else {
      const Json json = game_json(judged, console.language());
      batch.transcript.write(format_ == "jsonl" ? json_text(json) + "\n" : JsonListWriter::item(json));
    }
  }

  JunitCase junit_case(const JudgedGame& judged, const Texts& texts) const {
    const LogEntry& entry = judged.entry;
    if (judged.verdict() == Verdict::Legal) return case_for(entry);
    JunitCase::Result result = entry.readable() ? JunitCase::Result::Failed : JunitCase::Result::Error;
    if (is_settled(entry) || (judged.verdict() == Verdict::Unfinished && allow_unfinished_))
      result = JunitCase::Result::Skipped;
    const std::string_view verdict = code_of(judged.verdict());
    return case_for(entry, result,
                    judged.explanations.empty() ? verdict : code_of(judged.judgement.findings.front().fault),
                    texts.phrase("verdict", verdict).text,
                    errors_text(entry, texts) + game_text(judged, texts.language(), Style()));
  }

  LogFlags logs_;
  RuleFlags rules_;
  std::string format_ = "text";
  bool summary_only_ = false;
  bool hits_ = false;
  bool allow_unfinished_ = false;
};

}  // namespace

void verify_command(Command& command) {
  command.topic = Topic::Judging;
  command.examples = {"qalaa verify round1/", "qalaa verify --hits --game r1-t3 round1.xlsx",
                      "qalaa verify --format json --set must_defend=true archive.pb"};
  command.run = std::bind_front(&Verify::run, &command.flags.add<Verify>());
}

}  // namespace qalaa
