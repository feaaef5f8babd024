#include "replay/formats/spreadsheet/titles.h"

#include <algorithm>

#include "replay/formats/sheet/draft.h"
#include "replay/formats/spreadsheet/header.h"

namespace qalaa {
namespace {

// An action and nothing else marks its row as a move, under any header or none.
bool names_action(const Cell& cell) { return kind_of_row(cell.text) == RowKind::Move; }

// Unlike a legend's "A = attack" and "Attacks | 12".
bool is_like_move(std::string_view text, TokenSpan words) {
  constexpr std::size_t longest = 6;
  return words.size() > 1 && words.size() <= longest && words.back().type != Token::Type::Number &&
         text.find_first_of("=:") == std::string_view::npos;
}

}  // namespace

bool gives_rules(const Row& title) {
  const bool is_headed = !title.cells.empty() && column_named(title.cells.front().text) == Word::Rules;
  const Tokens words = tokens_of(title.place().text);
  // As in "House rules: none".
  const bool says_none = !words.empty() && sense_of(TokenSpan(words).last(1)).is(Word::Standard, Word::Rules);
  return std::ranges::any_of(title.cells, [&](const Cell& cell) {
    const std::size_t colon = cell.text.find(':');
    return (states_house_rule(cell.text) && !says_none) || (is_headed && names_rules(cell.text)) ||
           (colon != std::string::npos && names_rules(cell.text.substr(colon + 1)));
  });
}

bool may_head_scores_or_rules(const Row& title) {
  const auto is_heading = [](std::string_view text, auto... words) {
    const Tokens tokens = tokens_of(text.substr(0, text.find(':')));
    return tokens.size() < 3 && has(Lexicon().skim(tokens), words...);
  };
  return (title.number == 1 && is_heading(title.tab, Word::Result, Word::Points)) ||
         std::ranges::any_of(title.cells, [&](const Cell& cell) {
           return is_heading(cell.text, Word::Result, Word::Points) ||
                  (&cell != title.cells.data() && column_named(cell.text) == Word::Rules);
         });
}

void Titles::add(const Row& row) {
  constexpr std::size_t most_kept = 20;
  // A title may look like a move by a name that nothing has seated, but not this many.
  constexpr int too_many = 4;
  if (hold_moves_) return;
  const std::string text = row.place().text;
  const Tokens words = tokens_of(text);
  const Pieces known = Lexicon().skim(words);
  if (is_like_move(text, words) && has(known, is_action)) ++like_moves_;
  hold_moves_ = row.fault || (row.cells.size() > 1 && std::ranges::any_of(row.cells, names_action)) ||
                is_move(words, Lexicon()) || like_moves_ >= (lost_seats() ? 2 : too_many);
  if (rows_.size() < most_kept || hold_moves_) rows_.push_back(row);
  for (const Piece& piece : known) {
    if (!is_colour(piece)) continue;
    if (colours_.empty()) first_colour_ = row.place();
    colours_.insert(*piece.seat());
  }
}

void Titles::start_tab() {
  like_moves_ = 0;
  colours_ = {};
}

Problem Titles::why_no_header() const {
  if (rows_.back().fault) return {*rows_.back().fault, {}, rows_.back().place()};
  for (const Row& row : rows_) {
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
  return {"table.no-header"_msg, {}, rows_.back().place()};
}

std::optional<Problem> Titles::lost_seats() const {
  return colours_.size() > 2 ? std::optional(Problem{"table.seats-in-title"_msg, {}, first_colour_}) : std::nullopt;
}

}  // namespace qalaa
