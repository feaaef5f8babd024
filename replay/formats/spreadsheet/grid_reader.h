#pragma once

#include <memory>

#include "replay/formats/read_options.h"
#include "replay/formats/reader.h"
#include "replay/formats/spreadsheet/rows.h"

namespace qalaa {

// Finds the headers among the rows, and where each game starts.
std::unique_ptr<LogReader> read_grid(std::unique_ptr<RowSource> rows, const ReadOptions& options = {});

}  // namespace qalaa
