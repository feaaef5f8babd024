#include "replay/core/log_entry.h"

namespace qalaa {

void LogEntry::clear() {
  place.line = 0;
  place.byte.reset();
  place.tab.clear();
  place.text.clear();
  // Until it is decoded, a game is as empty as it was.
  if (!undecoded) game.clear();
  errors.clear();
  warnings.clear();
  decisions.clear();
  recorded.reset();
  recorded_fingerprint.clear();
  has_borrowed_seats = false;
  other_names.clear();
  is_filed_by_players = false;
  own_heading = 0;
  finish = nullptr;
  unfinished_bytes = 0;
  undecoded = false;
  wire.clear();
  wire_offset.reset();
}

}  // namespace qalaa
