#pragma once

#include <memory>
#include <span>
#include <string>

#include "replay/core/language.h"
#include "replay/formats/read_options.h"
#include "replay/formats/reader.h"
#include "replay/formats/text/lines.h"

namespace qalaa {

std::unique_ptr<LogReader> read_sheet(std::unique_ptr<LineSource> lines, const ReadOptions& options);
std::unique_ptr<LogReader> read_sheet(Input input);

// One game as a score sheet, with a blank line after it.
// The lines that it was read from, if they are given, stand as comments above what they became.
std::string sheet_text(const Game& game, Language language, std::span<const Line> original = {});

}  // namespace qalaa
