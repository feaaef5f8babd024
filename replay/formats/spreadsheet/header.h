#pragma once

#include <array>
#include <map>
#include <optional>
#include <vector>

#include "replay/formats/spreadsheet/rows.h"
#include "replay/notation/vocabulary.h"

namespace qalaa {

// In the order in which they are written.
inline constexpr std::array spreadsheet_columns{Word::Game,    Word::Move,   Word::Player, Word::Action, Word::Castle,
                                                Word::Card,    Word::Slot,   Word::Name,   Word::Points, Word::Note,
                                                Word::Event,   Word::Round,  Word::Table,  Word::Date,   Word::Rules,
                                                Word::Colours, Word::Details};

// Which column of a table is which.
class Header {
 public:
  // Nothing, unless the row names the columns `player` and `action`.
  static std::optional<Header> from(const Row& row);

  const Cell& cell(const Row& row, Word column) const;
  bool has(Word column) const { return columns_.contains(column); }
  // Whether the row has something under no heading at all.
  bool overflows(const Row& row) const;
  // The columns that are left out, and those that are named twice.
  const std::vector<Problem>& warnings() const { return warnings_; }
  const std::optional<Problem>& error() const { return error_; }

 private:
  std::map<Word, std::size_t> columns_;
  std::vector<std::size_t> titled_;  // In order.
  std::vector<Problem> warnings_;
  std::optional<Problem> error_;
};

// Whether the cell is an action and nothing else, which marks its row as a move under any header or none.
bool names_action(const Cell& cell);

// What is wrong with a row that seems meant as the header.
Problem why_no_header(const std::vector<Row>& rows_above);

}  // namespace qalaa
