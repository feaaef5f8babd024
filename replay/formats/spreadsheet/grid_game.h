#pragma once

#include <memory>
#include <vector>

#include "replay/formats/read_options.h"
#include "replay/formats/reader.h"
#include "replay/formats/spreadsheet/header.h"

namespace qalaa {

struct GameRow {
  Row row;
  RowKind kind{};
};

// The rows of one game, gathered but not yet understood.
struct GridGame {
  std::shared_ptr<const Header> header;
  std::vector<GameRow> rows{};
  std::size_t bytes = 0;  // That the rows take in memory.
  // Its own, or those of the rows above it.
  std::string id{};
  std::string round{};
  std::string table{};
  bool may_be_tail = false;        // Its moves count on from those above a header, a tab's end or a change of round.
  std::optional<Problem> doubt{};  // Seats or rules that stand elsewhere, and so could account for a finding.
};

// Any thread may call it.
void read_grid_game(const GridGame& game, const ReadOptions& options, LogEntry& entry);

}  // namespace qalaa
