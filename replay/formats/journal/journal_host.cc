#include "replay/formats/journal/journal_host.h"
#include <chrono>
#include "replay/formats/journal/recorder.h"

namespace qalaa {

Result<Change> JournalHost::read_line(std::string_view text, const Game& game) {
  if (text.size() > max_line_bytes) return refusal("limit.line"_msg);
  const SheetLine line = typed_line(Line{0, std::string(text)});
  if (line.is_empty() || line.heading == Word::Game || text.find_first_of("\r\n") != std::string_view::npos)
    return refusal("record.not-one-event"_msg);
  Draft draft(game);
  Result<Change> change = change_made_by(line, draft);
  const auto* set_up = change ? std::get_if<GameDetails>(&*change) : nullptr;
  // Chatter reads as a tag, and must not use up an event's number.
  if (set_up != nullptr && (set_up->game.tags != game.tags || set_up->game.rules != game.rules))
    return refusal("record.not-one-event"_msg);
  return change;
}

std::int64_t JournalHost::unix_millis() {
  using std::chrono::milliseconds;
  return std::chrono::duration_cast<milliseconds>(std::chrono::system_clock::now().time_since_epoch()).count();
}

}  // namespace qalaa
