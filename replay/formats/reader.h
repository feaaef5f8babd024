#pragma once

#include <memory>

#include "replay/core/log_entry.h"
#include "replay/formats/bytes/input.h"

namespace qalaa {

// In JSON and in text format a game is several times its bytes, to which the limit of a game applies.
inline constexpr std::size_t max_game_text = 8 * max_game_bytes;

class LogReader : public Source {
 public:
  // Fills a cleared entry, or returns false at the end. A bad game is an entry with errors;
  // the reader fails only when nothing more of the file can be read.
  virtual bool next(LogEntry& entry) = 0;
};

}  // namespace qalaa
