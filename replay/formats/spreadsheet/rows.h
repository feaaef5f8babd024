#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "replay/formats/bytes/input.h"

namespace qalaa {

// Why a workbook's cell cannot be taken at its word.
enum class CellFlaw : std::uint8_t { None, Struck, Error, NotCalculated };

struct Cell {
  std::size_t column = 0;  // From 0.
  std::string text{};      // As it is shown.

  // Only a workbook has the rest.
  std::optional<std::chrono::sys_days> day{};  // For a number that could be a date.
  std::optional<int> whole{};                  // For a whole number, however it is shown.
  CellFlaw flaw = CellFlaw::None;
  bool from_above = false;  // It is merged with the cell above.

  bool is_empty() const { return text.empty() && flaw == CellFlaw::None; }
};

struct Row {
  std::uint32_t number = 0;
  std::string tab{};
  std::vector<Cell> cells{};  // Only the filled ones, in order, so that a wide row costs no more than its text.
  std::optional<MessageId> fault{};
  std::optional<MessageId> warning{};

  // An empty one, if nothing is there.
  const Cell& cell(std::size_t column) const {
    static const Cell empty;
    if (cells.empty() || column > cells.back().column) return empty;
    const Cell& found = *std::ranges::lower_bound(cells, column, {}, &Cell::column);
    return found.column == column ? found : empty;
  }
  void put(Cell cell) {
    const auto place = std::ranges::lower_bound(cells, cell.column, {}, &Cell::column);
    if (place != cells.end() && place->column == cell.column) {
      *place = std::move(cell);
    } else {
      cells.insert(place, std::move(cell));
    }
  }
  // About as long as the text of place().
  std::size_t text_bytes() const {
    std::size_t bytes = 0;
    for (const Cell& cell : cells) bytes += cell.text.size() + (bytes == 0 ? 0 : 3);
    return bytes;
  }
  // The cells on one line, to show in a message.
  Place place() const {
    Place where{.line = number, .tab = tab};
    for (const Cell& cell : cells) where.text.append(where.text.empty() ? "" : " | ").append(cell.text);
    return where;
  }
};

// The rows of a CSV file, or of every tab of a workbook.
class RowSource : public Source {
 public:
  // Returns false at the end.
  virtual bool next(Row& row) = 0;
  virtual void found_game() {}
};

}  // namespace qalaa
