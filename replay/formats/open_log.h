// Each of these chooses a reader by the content; the name's extension is only a hint. If the file cannot be read at
// all, what they return is at its end, and its failure() says why.
#pragma once

#include <memory>
#include <string_view>

#include "replay/formats/read_options.h"
#include "replay/formats/reader.h"
#include "replay/formats/spreadsheet/rows.h"
#include "replay/formats/text/lines.h"

namespace qalaa {

std::unique_ptr<LogReader> open_log(Input input, std::string_view name, const ReadOptions& options = {});

// The lines that open_log would read as a score sheet, or null for another format.
std::unique_ptr<LineSource> open_lines(Input input, std::string_view name, const ReadOptions& options = {});

// The rows of a table that need not be a log: a workbook, CSV, or text with one cell on each line.
struct OpenedRows {
  std::unique_ptr<RowSource> rows;
  std::shared_ptr<bool> assumes_encoding;  // Null for a workbook. It may be set at any row.
};
OpenedRows open_rows(Input input, std::string_view name, const ReadOptions& options = {});

// The input with any compression, which its first bytes show, taken off.
Input unpacked(Input input);

// Whether a search of a folder takes this file.
bool has_log_extension(std::string_view name);
// Whether a file starts as an archive does that is not read here.
bool is_other_archive(std::string_view head);

}  // namespace qalaa
