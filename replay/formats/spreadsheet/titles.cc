#include "replay/formats/spreadsheet/titles.h"

#include <algorithm>

#include "replay/formats/sheet/draft.h"
#include "replay/formats/spreadsheet/header.h"

namespace qalaa {

bool gives_rules(const Row& title) {
  const bool is_headed = column_named(title.cells.empty() ? "" : title.cells.front().text) == Word::Rules;
  return std::ranges::any_of(title.cells, [is_headed](const Cell& cell) {
    const std::size_t colon = cell.text.find(':');
    return states_house_rule(cell.text) || (is_headed && names_rules(cell.text)) ||
           (colon != std::string::npos && names_rules(cell.text.substr(colon + 1)));
  });
}

void Titles::add(const Row& row) {
  constexpr std::size_t most_kept = 20;
  constexpr std::size_t longest_move = 8;
  // One title may have an action in it. Several short rows that have one are moves, by names that nothing has seated.
  constexpr int too_many_actions = 4;
  if (hold_moves_) return;
  const Tokens words = tokens_of(row.place().text);
  const Pieces known = Lexicon().skim(words);
  if (words.size() > 1 && words.size() <= longest_move && has(known, is_action)) ++short_actions_;
  hold_moves_ = row.fault || (row.cells.size() > 1 && std::ranges::any_of(row.cells, names_action)) ||
                is_move(words, Lexicon()) || short_actions_ >= (lost_seats() ? 1 : too_many_actions);
  if (rows_.size() < most_kept || hold_moves_) rows_.push_back(row);
  for (const Piece& piece : known) {
    if (!is_seat(piece)) continue;
    if (colours_.empty()) first_colour_ = row.place();
    colours_.insert(*piece.seat());
  }
}

void Titles::start_tab() {
  short_actions_ = 0;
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
