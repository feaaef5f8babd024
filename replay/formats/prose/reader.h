// Reads score sheets, tidy or told, and chats.
#pragma once

#include <memory>

#include "replay/formats/read_options.h"
#include "replay/formats/reader.h"
#include "replay/formats/text/lines.h"

namespace qalaa {

std::unique_ptr<LogReader> read_sheet(std::unique_ptr<LineSource> lines, const ReadOptions& options);
std::unique_ptr<LogReader> read_sheet(Input input);

// Where several people each keep the score of a table, this brings each game's lines together.
std::unique_ptr<LineSource> by_table(std::unique_ptr<LineSource> lines, const ReadOptions& options);

}  // namespace qalaa
