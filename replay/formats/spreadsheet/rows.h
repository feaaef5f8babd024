#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "replay/core/interface.h"
#include "replay/core/problem.h"

namespace qalaa {

struct Cell {
  std::string text;
  std::string as_date{};  // For a workbook's number that could be a date.
};

struct Row {
  std::uint32_t number = 0;
  std::string tab{};
  std::vector<Cell> cells{};
  std::optional<MessageId> fault{};

  // The cells on one line, to show in a message.
  Place place() const {
    Place where{.line = number, .tab = tab};
    for (const Cell& cell : cells) {
      if (!cell.text.empty()) where.text.append(where.text.empty() ? "" : " | ").append(cell.text);
    }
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
