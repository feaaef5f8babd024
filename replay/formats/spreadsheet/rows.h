#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "replay/core/interface.h"
#include "replay/io/failure.h"

namespace qalaa {

struct Cell {
  std::size_t column = 0;  // From 0.
  std::string text{};
  std::string as_date{};  // For a workbook's number that could be a date.
};

struct Row {
  std::uint32_t number = 0;
  std::string tab{};
  std::vector<Cell> cells{};  // Only the filled ones, in order, so that a wide row costs no more than its text.
  std::optional<MessageId> fault{};

  // An empty one, if nothing is there.
  const Cell& cell(std::size_t column) const {
    static const Cell empty;
    const auto found = std::ranges::lower_bound(cells, column, {}, &Cell::column);
    return found != cells.end() && found->column == column ? *found : empty;
  }
  void put(Cell cell) {
    const auto place = std::ranges::lower_bound(cells, cell.column, {}, &Cell::column);
    if (place != cells.end() && place->column == cell.column) {
      *place = std::move(cell);
    } else {
      cells.insert(place, std::move(cell));
    }
  }
  // The cells on one line, to show in a message.
  Place place() const {
    Place where{.line = number, .tab = tab};
    for (const Cell& cell : cells) where.text.append(where.text.empty() ? "" : " | ").append(cell.text);
    return where;
  }
};

// The rows of a CSV file, or of every tab of a workbook.
class RowSource : public Interface {
 public:
  // Returns false at the end. Throws Failure.
  virtual bool next(Row& row) = 0;
  virtual void found_game() {}
};

}  // namespace qalaa
