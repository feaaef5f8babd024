#include "replay/formats/spreadsheet/header.h"

#include <algorithm>
#include <map>
#include <set>

#include "replay/formats/text/values.h"

namespace qalaa {
namespace {

bool is_column(const Meaning& meaning) {
  return std::ranges::any_of(spreadsheet_columns, [&meaning](Word column) { return meaning == Meaning(column); });
}

std::optional<Word> column_of(TokenSpan words) {
  const std::optional<Meaning> meaning = sole_keyword(words);
  return meaning && is_column(*meaning) ? std::optional(std::get<Word>(*meaning)) : std::nullopt;
}

std::set<std::string> keys_of(std::initializer_list<const char*> words) {
  std::set<std::string> keys;
  for (const char* word : words) keys.insert(folded_key(word));
  return keys;
}

// As in "Game No.", "Card played" and «النقاط النهائية».
bool qualifies(const Token& word, Word column) {
  static const std::set<std::string> numbering = keys_of({"no", "nr", "num", "id", "#", "number", "رقم"});
  static const std::map<Word, std::set<std::string>> others{
      {Word::Card, keys_of({"played", "used", "الملعوبة", "المستخدمة"})},
      {Word::Points, keys_of({"final", "النهائية"})},
      {Word::Rules, keys_of({"house", "used", "الخاصة", "المستخدمة"})},
      {Word::Player, keys_of({"name", "id", "اسم"})}};
  const auto own = others.find(column);
  return (own == others.end() ? numbering : own->second).contains(word.folded);
}

// As in "Grand total", "r1-t3 Total" and «مجموع النقاط».
bool names_total(const Cell& cell) {
  static const std::set<std::string> words =
      keys_of({"total", "totals", "subtotal", "sum", "مجموع", "المجموع", "إجمالي", "الإجمالي"});
  const Tokens tokens = tokens_of(cell.text);
  return !tokens.empty() &&
         (words.contains(folded_key(tokens.front().typed)) || words.contains(folded_key(tokens.back().typed)));
}

}  // namespace

std::optional<Word> column_named(std::string_view title) {
  // No title is long, and most cells of a move are.
  if (title.size() > 96) return std::nullopt;
  const Tokens words = tokens_of(title);
  if (words.size() == 1 && words[0].typed == "#") return Word::Move;
  if (words.size() != 2) return column_of(words);
  for (std::size_t main = 0; main < 2; ++main) {
    const std::optional<Word> column = column_of({&words[main], 1});
    // رقم الحركة is the move's number.
    if (column && qualifies(words[1 - main], *column)) return column == Word::Action ? Word::Move : *column;
  }
  return std::nullopt;
}

std::optional<Header> Header::from(const Row& row) {
  Header header;
  std::vector<const Cell*> others;
  // A heading of several words gives way to a plain one for the same column.
  for (const bool is_plain : {true, false}) {
    for (const Cell& cell : row.cells) {
      if (is_plain != (trimmed(cell.text).find(' ') == std::string_view::npos)) continue;
      std::optional<Word> column = column_named(cell.text);
      if (!is_plain && column == Word::Player && header.has(Word::Player)) column = Word::Name;
      if (!column || (!is_plain && header.has(*column))) {
        others.push_back(&cell);
      } else if (!header.has(*column)) {
        header.positions_[index_of(*column)] = cell.column;
      } else if (!header.error_) {
        header.error_ = Problem{"table.column-twice"_msg, {{"column", cell.text}}, row.place()};
      }
    }
  }
  if (!header.has(Word::Player) || !header.has(Word::Action)) return std::nullopt;
  // "Match" may also name a stage, so it tells games apart only where nothing else does.
  const auto match = std::ranges::find_if(others, [](const Cell* cell) {
    return is_one_of(cell->text, {"match", "match no", "match id", "match number"});
  });
  if (match != others.end() && !header.has(Word::Game) && !(header.has(Word::Round) && header.has(Word::Table))) {
    header.positions_[index_of(Word::Game)] = (*match)->column;
    others.erase(match);
  }
  header.indexes_.assign(row.cells.back().column + 1, untitled);
  for (std::uint8_t index = 0; const std::size_t position : header.positions_) {
    if (position != absent) header.indexes_[position] = index;
    ++index;
  }
  std::ranges::sort(others, {}, &Cell::column);
  for (const Cell* cell : others) {
    const Tokens words = tokens_of(cell->text);
    if (words.empty()) continue;
    header.indexes_[cell->column] = unknown;
    const std::string nearest = nearest_word(words.front(), is_column).word;
    header.warnings_.push_back({nearest.empty() ? "table.column-unknown"_msg : "table.column-left-out"_msg,
                                {{"column", cell->text}, {"nearest", nearest}},
                                {.line = row.number, .tab = row.tab}});
  }
  return header;
}

RowKind kind_of_row(std::string_view action) {
  const std::optional<Meaning> meaning = sole_keyword(tokens_of(action));
  if (meaning && std::holds_alternative<Action>(*meaning)) return RowKind::Move;
  for (const auto& [word, kind] : {std::pair(Word::Seat, RowKind::Seat),
                                   {Word::Hand, RowKind::Hand},
                                   {Word::Castle, RowKind::Castle},
                                   {Word::Result, RowKind::Result},
                                   {Word::Undo, RowKind::Undo}}) {
    if (meaning == Meaning(word)) return kind;
  }
  return RowKind::Other;
}

bool is_total(const Row& row, const Header& header) {
  const auto plays_nothing = [&](Word column) {
    const Cell& cell = header.cell(row, column);
    return trimmed(cell.text).empty() || decimal_in(cell.text, 9) || names_total(cell);
  };
  // "blue, total, 13" may be a score.
  return !row.fault && std::ranges::any_of(row.cells, names_total) &&
         std::ranges::all_of(std::array{Word::Player, Word::Action, Word::Castle, Word::Card, Word::Details},
                             plays_nothing);
}

}  // namespace qalaa
