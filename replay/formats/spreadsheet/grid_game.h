#pragma once

#include <vector>

#include "replay/formats/reader.h"
#include "replay/formats/spreadsheet/header.h"

namespace qalaa {

// Whether the row's action is `seat`.
bool is_seat_row(const Row& row, const Header& header);

// Reads the rows of one game. `labels` has what it takes from the rows above it.
void read_table_game(const std::vector<Row>& rows, const Header& header, const Game& labels, LogEntry& entry);

}  // namespace qalaa
