#include "cli/commands/logs/verify_output.h"

#include "cli/commands/logs/text_report.h"
#include "cli/framework/log_flags.h"
#include "cli/render/json_list.h"
#include "engine/codes.h"
#include "replay/tournament/decisions/decision.h"
#include "replay/views/game_json.h"

namespace qalaa {
namespace {

std::string errors_text(const LogEntry& entry, const Texts& texts) {
  std::string text;
  for (const Problem& error : entry.errors) text += problem_in(entry, error, texts).text + "\n";
  return text;
}

}  // namespace

void VerifyOutput::add(const JudgedGame& judged, VerifyPiece& piece) const {
  const Language language = console_.language();
  if (choices_.format == "text") {
    add_text(judged, piece.transcript);
    return;
  }
  report_problems(judged.entry, console_.texts(), piece.transcript);
  if (choices_.format == "junit") {
    piece.cases.add(junit_case(judged));
  } else if (choices_.format == "jsonl") {
    piece.transcript.write(json_text(game_json(judged, language)) + "\n");
  } else {
    piece.transcript.write(JsonListWriter::item(game_json(judged, language)));
  }
}

void VerifyOutput::emit(VerifyPiece& piece) {
  junit_.take(piece.cases);
  piece.transcript.play(choices_.format == "json" ? static_cast<ByteSink&>(games_) : console_, console_);
}

void VerifyOutput::finish(const Tally& tally) {
  const Json summary{{"summary", summary_json(tally)}};
  if (choices_.format == "text") {
    console_.write((choices_.summary_only ? "" : "\n") + summary_text(tally, console_.texts(), console_.style()));
  } else if (choices_.format == "junit") {
    junit_.write("qalaa verify", console_);
  } else if (choices_.summary_only) {
    console_.write_line(json_text(summary));
  } else if (choices_.format == "json") {
    games_.close(summary);
  }
}

void VerifyOutput::add_text(const JudgedGame& judged, Transcript& transcript) const {
  report_problems(judged.entry, console_.texts(), transcript);
  // A report that is saved to a file has to say by itself why a game was not judged.
  if (!console_.streams_are_one()) transcript.write(errors_text(judged.entry, console_.texts()));
  transcript.write(game_text(judged, console_.language(), console_.style()));
  if (choices_.hits) transcript.write(hits_text(judged, console_.language()));
  if (!judged.explanations.empty()) transcript.write("\n");
}

JunitCase VerifyOutput::junit_case(const JudgedGame& judged) const {
  using Result = JunitCase::Result;
  const LogEntry& entry = judged.entry;
  JunitCase test = case_for(entry);
  if (judged.verdict() == Verdict::Legal) return test;
  test.result = entry.readable() ? Result::Failed : Result::Error;
  if (is_settled(entry) || (judged.verdict() == Verdict::Unfinished && choices_.allow_unfinished))
    test.result = Result::Skipped;
  test.type =
      judged.explanations.empty() ? code_of(judged.verdict()) : code_of(judged.judgement.findings.front().fault);
  test.message = console_.texts().phrase("verdict", code_of(judged.verdict())).text;
  test.details = errors_text(entry, console_.texts()) + game_text(judged, console_.language(), Style());
  return test;
}

}  // namespace qalaa
