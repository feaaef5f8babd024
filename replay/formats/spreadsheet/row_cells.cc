#include "replay/formats/spreadsheet/row_cells.h"

#include <algorithm>

#include "replay/core/ascii.h"
#include "replay/formats/prose/everyday.h"

namespace qalaa {
namespace {

constexpr std::initializer_list<Word> move_columns{Word::Player, Word::Action, Word::Castle,
                                                   Word::Card,   Word::Slot,   Word::Details};

Token marker(Word word) {
  const std::string& spelt = spelling(word, Language::English);
  return {Token::Type::Marker, spelt, spelt, spelt};
}

}  // namespace

RowCells::RowCells(const Row& row, const Header& header) {
  static const Cell empty;
  cells_.fill(&empty);
  for (const Cell& cell : row.cells) {
    const std::size_t index = header.index_at(cell.column);
    if (index < cells_.size()) cells_[index] = &cell;
    overflows_ = overflows_ || (index == Header::untitled && !trimmed(cell.text).empty());
  }
}

std::string_view RowCells::text(Word column) const {
  const Cell& cell = (*this)[column];
  return cell.text.empty() || cell.flaw != CellFlaw::None ? "" : trimmed(unguarded_cell(cell.text));
}

Tokens RowCells::tokens(Word column) const {
  const Cell& cell = (*this)[column];
  const bool is_count = column == Word::Points || column == Word::Slot || column == Word::Move;
  return cell.whole && is_count ? tokens_of(std::to_string(*cell.whole)) : tokens_of(text(column));
}

bool RowCells::are_empty(std::initializer_list<Word> columns) const {
  return std::ranges::all_of(columns,
                             [this](Word column) { return (*this)[column].text.empty() || tokens(column).empty(); });
}

Tokens RowCells::joined(std::initializer_list<Word> columns) const {
  Tokens line;
  for (const Word column : columns) {
    Tokens words = tokens(column);
    if (words.empty()) continue;
    if (column == Word::Castle || column == Word::Slot)
      line.push_back(marker(column == Word::Castle ? Word::To : Word::Slot));
    if (column == Word::Card) line.push_back(marker(Word::With));
    std::ranges::move(words, std::back_inserter(line));
    line.push_back({Token::Type::CellEnd});
  }
  return line;
}

Result<Colour> RowCells::player(const Lexicon& lexicon) const {
  return lexicon.recall(text(Word::Player), [&] { return lexicon.seat_named(tokens(Word::Player)); });
}

Result<Claim> RowCells::claim(const Lexicon& lexicon) const {
  return lexicon.recall(key_of({Word::Player, Word::Points, Word::Details}),
                        [&] { return read_claim(joined({Word::Player, Word::Points, Word::Details}), lexicon); });
}

Result<TypedMove> RowCells::move(const Lexicon& lexicon) const {
  Result<TypedMove> typed = unnumbered_move(lexicon);
  if (typed && !(*this)[Word::Move].text.empty()) typed->number = number();
  return typed;
}

std::optional<int> RowCells::number() const {
  if (const std::optional<int> plain = number_in<int>((*this)[Word::Move].text); plain && *plain >= 0) return plain;
  const Tokens words = tokens(Word::Move);
  return words.size() == 1 && words[0].type == Token::Type::Number ? std::optional(words[0].number) : std::nullopt;
}

const std::string& RowCells::key_of(std::initializer_list<Word> columns) const {
  thread_local std::string key;
  key.clear();
  for (const Word column : columns) {
    const Cell& cell = (*this)[column];
    if (!cell.text.empty()) key += cell.text;
    // A format could show one number as another.
    if (cell.whole) key.append(" ").append(std::to_string(*cell.whole));
    key += '\xFF';
  }
  return key;
}

Result<TypedMove> RowCells::unnumbered_move(const Lexicon& lexicon) const {
  return lexicon.recall(key_of(move_columns), [&]() -> Result<TypedMove> {
    if (are_empty({Word::Player}) || are_empty({Word::Action})) return refusal("table.no-player-or-action"_msg);
    const Result<Colour> mover = player(lexicon);
    if (!mover) return tl::unexpected(mover.error());
    Result<TypedMove> typed = read_lone_move(joined(move_columns), lexicon);
    if (typed && typed->move.player != *mover) return refusal("words.two-readings"_msg);
    return typed;
  });
}

std::string_view label_in(const Cell& cell) {
  constexpr auto ditto_marks = std::to_array<std::string_view>({"\"", "''", "〃", "”", "“", "″"});
  if (cell.text.empty() || cell.flaw == CellFlaw::Error) return {};
  const std::string_view text = trimmed(unguarded_cell(cell.text));
  return std::ranges::find(ditto_marks, text) == ditto_marks.end() ? text : "";
}

}  // namespace qalaa
