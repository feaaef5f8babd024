#include "replay/formats/spreadsheet/row_cells.h"

#include <algorithm>
#include <charconv>

#include "replay/formats/spreadsheet/memo.h"

namespace qalaa {
namespace {

constexpr std::initializer_list<Word> move_columns{Word::Player, Word::Action, Word::Castle,
                                                   Word::Card,   Word::Slot,   Word::Details};

bool has_only_keywords(TokenSpan tokens) {
  return std::ranges::all_of(
      tokens, [](const Token& token) { return token.type != Token::Type::Word || sole_keyword({&token, 1}); });
}

Token marker(Word word) {
  const std::string& spelt = spelling(word, Language::English);
  return {Token::Type::Marker, spelt, spelt, spelt};
}

std::optional<int> plain_number(std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() && number >= 0 ? std::optional(number) : std::nullopt;
}

// The cards of a list with one between each two commas, or nothing for any other.
std::optional<CardList> known_cards(std::string_view list, const Lexicon& lexicon, std::optional<Colour> castle) {
  thread_local ByColour<TextMemo<std::optional<Card>>> in_castle;
  thread_local TextMemo<std::optional<Card>> in_hand;
  TextMemo<std::optional<Card>>& memo = castle ? in_castle[*castle] : in_hand;
  const std::vector<std::string_view> items = list_items(list);
  CardList cards;
  cards.reserve(items.size());
  for (const std::string_view item : items) {
    if (const std::optional<Card>* known = memo.find(item)) {
      cards.push_back(*known);
      continue;
    }
    const Tokens tokens = tokens_of(item);
    const Result<CardList> one = read_cards(tokens, lexicon, castle);
    if (!one || one->size() != 1 || !has_only_keywords(tokens)) return std::nullopt;
    memo.keep(item, cards.emplace_back(one->front()));
  }
  return cards;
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
  thread_local TextMemo<Colour> memo;
  const std::string& typed = (*this)[Word::Player].text;
  if (const Colour* known = lexicon.keeps_keywords() ? memo.find(typed) : nullptr) return *known;
  const Tokens words = tokens(Word::Player);
  Result<Colour> colour = lexicon.seat_named(words);
  if (colour && lexicon.keeps_keywords() && has_only_keywords(words)) memo.keep(typed, *colour);
  return colour;
}

Result<TypedMove> RowCells::move(const Lexicon& lexicon) const {
  Result<TypedMove> typed = unnumbered_move(lexicon);
  if (!typed || (*this)[Word::Move].text.empty()) return typed;
  typed->number = plain_number((*this)[Word::Move].text);
  if (typed->number) return typed;
  if (const Tokens number = tokens(Word::Move); number.size() == 1 && number.front().type == Token::Type::Number)
    typed->number = number.front().number;
  return typed;
}

Result<TypedMove> RowCells::unnumbered_move(const Lexicon& lexicon) const {
  thread_local TextMemo<TypedMove> memo;
  thread_local std::string key;
  key.clear();
  for (const Word column : move_columns) key.append((*this)[column].text).push_back('\xFF');
  // A slot's format could show one number as another.
  if (const std::optional<int> slot = (*this)[Word::Slot].whole) key += std::to_string(*slot);
  if (const TypedMove* known = lexicon.keeps_keywords() ? memo.find(key) : nullptr) return *known;

  if (are_empty({Word::Player}) || are_empty({Word::Action})) return refusal("table.no-player-or-action"_msg);
  const Result<Colour> mover = player(lexicon);
  if (!mover) return tl::unexpected(mover.error());
  const Tokens words = joined(move_columns);
  Result<TypedMove> typed = read_move(words, lexicon);
  if (typed && typed->move.player != *mover) return refusal("words.two-readings"_msg);
  if (typed && lexicon.keeps_keywords() && has_only_keywords(words)) memo.keep(key, *typed);
  return typed;
}

Result<CardList> RowCells::cards(Word column, const Lexicon& lexicon, std::optional<Colour> castle) const {
  std::optional<CardList> known = lexicon.keeps_keywords() ? known_cards(text(column), lexicon, castle) : std::nullopt;
  return known ? std::move(*known) : read_cards(tokens(column), lexicon, castle);
}

std::string_view label_in(const Cell& cell) {
  constexpr auto ditto_marks = std::to_array<std::string_view>({"\"", "''", "〃", "”", "“", "″"});
  if (cell.text.empty() || cell.flaw == CellFlaw::Error) return {};
  const std::string_view text = trimmed(unguarded_cell(cell.text));
  return std::ranges::find(ditto_marks, text) == ditto_marks.end() ? text : "";
}

}  // namespace qalaa
