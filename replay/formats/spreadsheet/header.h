#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <vector>

#include "replay/formats/sheet/vocabulary.h"
#include "replay/formats/spreadsheet/rows.h"

namespace qalaa {

// In the order in which they are written.
inline constexpr std::array spreadsheet_columns{Word::Game,    Word::Move,   Word::Player, Word::Action, Word::Castle,
                                                Word::Card,    Word::Slot,   Word::Name,   Word::Points, Word::Note,
                                                Word::Event,   Word::Round,  Word::Table,  Word::Date,   Word::Rules,
                                                Word::Colours, Word::Details};

std::optional<Word> column_named(std::string_view title);

// Which column of a table is which.
class Header {
 public:
  // Nothing, unless the row names the columns `player` and `action`.
  static std::optional<Header> from(const Row& row);

  const Cell& cell(const Row& row, Word column) const { return row.cell(positions_[index_of(column)]); }
  bool has(Word column) const { return positions_[index_of(column)] != absent; }
  // The column's place in spreadsheet_columns.
  static std::size_t index_of(Word column) {
    static constexpr auto indexes = [] {
      std::array<std::uint8_t, 256> table{};
      for (std::uint8_t index = 0; const Word word : spreadsheet_columns)
        table[static_cast<std::size_t>(word)] = index++;
      return table;
    }();
    return indexes[static_cast<std::size_t>(column)];
  }
  // The same for the column at that position in a row; or one of these two.
  std::size_t index_at(std::size_t position) const {
    return position < indexes_.size() ? indexes_[position] : untitled;
  }
  static constexpr std::uint8_t unknown = spreadsheet_columns.size();
  static constexpr std::uint8_t untitled = unknown + 1;
  // The columns that are left out, and those that are named twice.
  const std::vector<Problem>& warnings() const { return warnings_; }
  const std::optional<Problem>& error() const { return error_; }

 private:
  static constexpr std::size_t absent = std::numeric_limits<std::size_t>::max();

  Header() { positions_.fill(absent); }

  std::array<std::size_t, spreadsheet_columns.size()> positions_{};
  std::vector<std::uint8_t> indexes_;  // By position.
  std::vector<Problem> warnings_;
  std::optional<Problem> error_;
};

// What a row's `action` cell makes it.
enum class RowKind : std::uint8_t { Move, Seat, Hand, Castle, Result, Undo, Other };

RowKind kind_of_row(std::string_view action);

// Whether the row only adds up those above it, under a word such as "Total".
bool is_total(const Row& row, const Header& header);

}  // namespace qalaa
