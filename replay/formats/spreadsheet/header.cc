#include "replay/formats/spreadsheet/header.h"

#include <algorithm>

#include "replay/text/values.h"

namespace qalaa {
namespace {

bool is_column(const Meaning& meaning) {
  return std::ranges::any_of(spreadsheet_columns, [&meaning](Word column) { return meaning == Meaning(column); });
}

std::optional<Word> column_named(std::string_view title) {
  if (trimmed(title) == "#") return Word::Move;
  // No title is long, and most cells of a move are.
  if (title.size() > 96) return std::nullopt;
  Tokens words = tokens_of(title);
  if (words.size() == 2) {
    // "Game number" is the game, and رقم الحركة the move's number.
    const auto number =
        std::ranges::find_if(words, [](const Token& word) { return sole_keyword({&word, 1}) == Meaning(Word::Move); });
    if (number == words.end()) return std::nullopt;
    words.erase(number);
    if (sole_keyword(words) == Meaning(Word::Action)) return Word::Move;
  }
  const std::optional<Meaning> meaning = sole_keyword(words);
  return meaning && is_column(*meaning) ? std::optional(std::get<Word>(*meaning)) : std::nullopt;
}

}  // namespace

std::optional<Header> Header::from(const Row& row) {
  Header header;
  for (const Cell& cell : row.cells) header.columns_.push_back(column_named(cell.text));
  if (!header.has(Word::Player) || !header.has(Word::Action)) return std::nullopt;
  for (std::size_t index = 0; index < row.cells.size(); ++index) {
    const std::string& title = row.cells[index].text;
    const Tokens words = tokens_of(title);
    const std::optional<Word>& column = header.columns_[index];
    header.titled_.push_back(column || !words.empty());
    if (column && std::ranges::count(header.columns_, column) > 1) {
      header.error_ = Problem{"table.column-twice"_msg, {{"column", title}}, row.place()};
    } else if (!column && !words.empty()) {
      header.warnings_.push_back({"table.column-left-out"_msg,
                                  {{"column", title}, {"nearest", nearest_word(words.front(), is_column).word}},
                                  {.line = row.number, .tab = row.tab}});
    }
  }
  return header;
}

const Cell& Header::cell(const Row& row, Word column) const {
  static const Cell empty;
  const auto index = static_cast<std::size_t>(std::ranges::find(columns_, std::optional(column)) - columns_.begin());
  return index < columns_.size() && index < row.cells.size() ? row.cells[index] : empty;
}

bool Header::has(Word column) const { return std::ranges::find(columns_, std::optional(column)) != columns_.end(); }

bool Header::overflows(const Row& row) const {
  for (std::size_t index = 0; index < row.cells.size(); ++index) {
    if ((index >= titled_.size() || !titled_[index]) && !trimmed(row.cells[index].text).empty()) return true;
  }
  return false;
}

Problem why_no_header(const std::vector<Row>& rows_above) {
  for (const Row& row : rows_above) {
    for (const Cell& cell : row.cells) {
      const Tokens words = tokens_of(cell.text);
      if (words.empty() || column_named(cell.text)) continue;
      if (words.front().typed.starts_with("???")) return {"words.lost-arabic"_msg, {}, row.place()};
      const Suggestion near = nearest_word(words.front(), [](const Meaning& meaning) {
        return meaning == Meaning(Word::Player) || meaning == Meaning(Word::Action);
      });
      if (near.is_close())
        return {"table.header-mistyped"_msg, {{"column", cell.text}, {"nearest", near.word}}, row.place()};
    }
  }
  return {"table.no-header"_msg, {}, rows_above.empty() ? Place{} : rows_above.back().place()};
}

}  // namespace qalaa
