#include <fmt/format.h>

#include "cli/commands/record/recorders.h"
#include "engine/codes.h"
#include "replay/formats/text/encoding.h"
#include "replay/host/failure.h"
#include "replay/host/files.h"
#include "replay/session/live_game.h"
#include "replay/session/strict_json.h"
#include "replay/views/finding_sentences.h"
#include "replay/views/game_texts.h"

namespace qalaa {
namespace {

void answer(const Recorded& recorded, const Game& game, Console& console) {
  using Effect = Recorded::Effect;
  const std::vector<std::string> findings = live_findings(recorded.findings, game, console.language());
  for (const Problem& warning : recorded.warnings) console.warn(warning);
  if (recorded.effect == Effect::Move) {
    console.reply(fmt::format("ok {}{}{}", game.moves.size(), findings.empty() ? "" : " ", fmt::join(findings, " | ")));
  } else if (recorded.effect == Effect::Undo) {
    console.reply(fmt::format("undone {}", game.moves.size() + 1));
  } else if (recorded.effect == Effect::Refused) {
    console.reply("error " + GameTexts(console.language(), game).say(recorded.error->id, recorded.error->args));
  } else {
    for (const std::string& finding : findings) console.note(finding);
  }
}

}  // namespace

std::vector<std::string> live_findings(const std::vector<Finding>& findings, const Game& game, Language language) {
  const GameTexts texts(language, game);
  std::vector<std::string> lines;
  for (const Json& shown : live_findings_json(findings, game, language)) {
    const Finding& finding = findings[lines.size()];
    lines.push_back(fmt::format("{} ({}): {}", code_of(finding.fault), place_in_game(finding, texts).text,
                                shown["message"].get<std::string>()));
  }
  return lines;
}

void record_events(TableSession& session, Console& console) {
  std::string event;
  const auto answer_event = [&] {
    const Result<Json> json = event.size() > max_game_bytes ? refusal("limit.json-line"_msg) : parse_strictly(event);
    const Receipt receipt = session.take(json);
    console.reply(json_text(session.answer(receipt, console.language())));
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
    if (!recorded) console.reply("error " + console.texts().problem(recorded.error()));
    answer(required(recorded), recorder.game(), console);
  }
  required(lines.check());
  required(recorder.draft().has_all_seats());
}

}  // namespace qalaa
