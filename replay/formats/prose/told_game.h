// One game from its lines: the tidy ones by the score sheet's grammar, and the rest as prose.
#pragma once

#include <vector>

#include "replay/core/log_entry.h"
#include "replay/formats/prose/splitter.h"
#include "replay/formats/read_options.h"

namespace qalaa {

// What a line that is asked about may have told.
struct LineReading {
  std::vector<Move> moves{};
  bool takes_back = false;  // It first takes back the line above.
  std::vector<Claim> scores{};

  bool operator==(const LineReading&) const = default;
};

struct OpenLine {
  Problem problem;                    // It is among the entry's errors too.
  std::vector<LineReading> readings;  // The likeliest first.
  std::string new_word{};             // The verb that is not known, if that is why no move was read.
};

// Any thread may call it. Returns the guesses that did not stand.
std::vector<OpenLine> read_told_game(const SheetText& text, const ReadOptions& options, LogEntry& entry);

// Chatter alone is no game.
bool holds_game(const SheetText& text, const LogEntry& entry);

}  // namespace qalaa
