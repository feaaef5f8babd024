// The readers that open_log chooses from. A journal's, CSV's and a score sheet's have headers of their own.
#pragma once

#include <memory>
#include <string_view>

#include "replay/formats/bytes/zip_file.h"
#include "replay/formats/read_options.h"
#include "replay/formats/reader.h"
#include "replay/formats/spreadsheet/rows.h"

namespace qalaa {

// Reads a GameLog, a bare Game or a delimited stream of them. After damage it finds the next whole game.
std::unique_ptr<LogReader> read_binary(Input input);
// Whether the bytes start with a whole game of a GameLog or of a delimited stream.
bool starts_with_framed_game(std::string_view bytes);
// Whether they are the whole fields of one Game, with a seat among them.
bool is_bare_game(std::string_view bytes);

// GameLogs, lists of games and bare Games, one after another.
std::unique_ptr<LogReader> read_json(Input input);
std::unique_ptr<LogReader> read_json_lines(Input input);

// Finds the headers among the rows, and where each game starts.
std::unique_ptr<LogReader> read_grid(std::unique_ptr<RowSource> rows, const ReadOptions& options = {});

// The rows of every visible tab of an .xlsx file.
// Before them, each hidden tab that has a log's header gives one row with a warning and no cells.
std::unique_ptr<RowSource> workbook_rows(const ZipFile& zip);
bool is_workbook(const ZipFile& zip);

}  // namespace qalaa
