#pragma once

#include <array>
#include <initializer_list>

#include "replay/formats/sheet/move_words.h"
#include "replay/formats/spreadsheet/header.h"

namespace qalaa {

// The cells of one row, by the names of their columns, and what they say.
class RowCells {
 public:
  RowCells(const Row& row, const Header& header);

  const Cell& operator[](Word column) const { return *cells_[Header::index_of(column)]; }
  // Without blanks at its ends, and without the guard against formulas.
  std::string_view text(Word column) const;
  Tokens tokens(Word column) const;
  bool are_empty(std::initializer_list<Word> columns) const;
  // Whether the row has something under no heading at all.
  bool overflows() const { return overflows_; }
  // The cells as the one line that a score sheet would have, each after the word that says what it is.
  Tokens joined(std::initializer_list<Word> columns) const;

  Result<Colour> player(const Lexicon& lexicon) const;
  Result<Claim> claim(const Lexicon& lexicon) const;
  Result<TypedMove> move(const Lexicon& lexicon) const;
  std::optional<int> number() const;

 private:
  // Tells these cells from any others. It lasts until the next call.
  const std::string& key_of(std::initializer_list<Word> columns) const;
  Result<TypedMove> unnumbered_move(const Lexicon& lexicon) const;

  std::array<const Cell*, spreadsheet_columns.size()> cells_{};
  bool overflows_ = false;
};

// A cell's text as a label. A ditto mark, like an empty cell, is the same as above.
std::string_view label_in(const Cell& cell);

}  // namespace qalaa
