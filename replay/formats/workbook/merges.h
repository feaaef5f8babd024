#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "replay/formats/spreadsheet/rows.h"

namespace qalaa {

inline constexpr std::size_t most_columns = 16'384;

// "C7" is column 2 of row 7.
struct CellAddress {
  std::optional<std::uint32_t> column{};
  std::uint32_t row = 0;

  static CellAddress from(std::string_view reference);
};

// The merged cells of one tab. Each shows its first cell, which stands for every row that it spans.
class Merges {
 public:
  // A range such as "B16:B17". All are added before any row is shown.
  void add(std::string_view range);
  // Takes the rows in order. One with nothing of its own stays empty: it only makes the row above taller.
  void show(Row& row);
  // How many span the last row.
  std::size_t spanning() const { return open_.size(); }

 private:
  struct Merge {
    std::uint32_t first_row = 0;
    std::uint32_t last_row = 0;
    std::uint32_t first_column = 0;
    std::uint32_t last_column = 0;
  };
  struct OpenMerge {
    Merge range;
    Cell shown;
  };

  bool hides(const Cell& cell, std::uint32_t row) const;

  std::vector<Merge> waiting_;             // A heap, with the highest on the tab first.
  std::map<std::size_t, OpenMerge> open_;  // By first column.
};

}  // namespace qalaa
