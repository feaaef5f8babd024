// One game from its lines: the tidy ones by the score sheet's grammar, and the rest as prose.
#pragma once

#include <vector>

#include "replay/core/log_entry.h"
#include "replay/formats/prose/questions.h"
#include "replay/formats/prose/splitter.h"
#include "replay/formats/read_options.h"

namespace qalaa {

// Any thread may call it. Returns the guesses that did not stand.
std::vector<OpenLine> read_told_game(const SheetText& text, const ReadOptions& options, LogEntry& entry);

// Chatter alone is no game.
bool holds_game(const SheetText& text, const LogEntry& entry);

}  // namespace qalaa
