#include <fmt/format.h>

#include "cli/commands/record/live_sentences.h"
#include "cli/commands/record/recorders.h"
#include "replay/formats/text/encoding.h"
#include "replay/host/failure.h"
#include "replay/host/files.h"
#include "replay/session/strict_json.h"
#include "replay/views/game_texts.h"

namespace qalaa {
namespace {

void reply(std::string_view line, Console& console) {
  console.write_line(line);
  console.finish();
}

void answer(const Recorded& recorded, const Game& game, Console& console) {
  using Effect = Recorded::Effect;
  const std::vector<std::string> findings = live_findings(recorded.findings, game, console.language());
  for (const Problem& warning : recorded.warnings) console.warn(warning);
  if (recorded.effect == Effect::Move) {
    reply(fmt::format("ok {}{}{}", game.moves.size(), findings.empty() ? "" : " ", fmt::join(findings, " | ")),
          console);
  } else if (recorded.effect == Effect::Undo) {
    reply(fmt::format("undone {}", game.moves.size() + 1), console);
  } else if (recorded.effect == Effect::Refused) {
    reply("error " + GameTexts(console.language(), game).say(recorded.error->id, recorded.error->args), console);
  } else {
    for (const std::string& finding : findings) console.note(finding);
  }
}

}  // namespace

void record_events(TableSession& session, Console& console) {
  std::string event;
  const auto answer_event = [&] {
    const Result<Json> json = event.size() > max_game_bytes ? refusal("limit.json-line"_msg) : parse_strictly(event);
    const Receipt receipt = session.take(json);
    reply(json_text(session.answer(receipt, console.language())), console);
    if (receipt.refusal && receipt.refusal->error == SessionError::Storage) throw Failure(receipt.refusal->problem);
    event.clear();
  };
  for (Input input = required(open_file("-")); !input.at_end();) {
    const std::string_view bytes = input.peek(1);
    const std::size_t end = std::min(bytes.find('\n'), bytes.size());
    if (event.size() <= max_game_bytes) event += bytes.substr(0, end);
    const bool is_whole = end < bytes.size();
    input.skip(is_whole ? end + 1 : end);
    if (is_whole) answer_event();
  }
  if (!event.empty()) answer_event();
}

void record_from_pipe(Recorder& recorder, Console& console) {
  LineReader lines(as_unmarked_text(required(open_file("-"))));
  for (Line line; lines.next(line); lines.found_game()) {
    const Result<Recorded> recorded = recorder.add(typed_line(line));
    if (!recorded) reply("error " + console.texts().problem(recorded.error()), console);
    answer(required(recorded), recorder.game(), console);
  }
  required(lines.check());
  required(recorder.draft().has_all_seats());
}

}  // namespace qalaa
