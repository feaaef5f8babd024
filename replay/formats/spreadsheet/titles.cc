#include "replay/formats/spreadsheet/titles.h"

#include <algorithm>

#include "replay/formats/sheet/draft.h"
#include "replay/formats/spreadsheet/header.h"

namespace qalaa {

bool gives_rules(const Row& title) {
  const Tokens words = tokens_of(title.place().text);
  if (words.empty() || sense_of(TokenSpan(words).last(1)).is(Word::Standard, Word::Rules)) return false;
  const bool is_headed = column_named(title.cells.front().text) == Word::Rules;
  return std::ranges::any_of(title.cells, [is_headed](const Cell& cell) {
    const std::size_t colon = cell.text.find(':');
    return states_house_rule(cell.text) || (is_headed && names_rules(cell.text)) ||
           (colon != std::string::npos && names_rules(cell.text.substr(colon + 1)));
  });
}

void Titles::add(const Row& row) {
  constexpr std::size_t most_kept = 20;
  constexpr std::size_t longest_move = 6;
  if (hold_moves_) return;
  const Tokens words = tokens_of(row.place().text);
  hold_moves_ =
      row.fault || (row.cells.size() > 1 && std::ranges::any_of(row.cells, names_action)) || is_move(words, Lexicon());
  const auto sense_at = [&words](std::size_t place) { return sense_of({&words[place], 1}); };
  for (std::size_t place = 0; place < words.size() && words.size() > 1; ++place) {
    const Sense sense = sense_at(place);
    // A legend has each action once. Moves, by names that nothing has seated, have one again and again.
    if (const auto* action = sense.as<Action>(); action != nullptr && words.size() <= longest_move)
      hold_moves_ = hold_moves_ || ++actions_[*action] > 2 || lost_seats();
    const std::size_t beside = place + 1 == words.size() ? place - 1 : place + 1;
    if (!is_colour(sense) || words[beside].type != Token::Type::Word || !sense_at(beside).is(Word::Unknown)) continue;
    if (colours_.empty()) first_colour_ = row.place();
    colours_.insert(*sense.seat());
  }
  if (rows_.size() < most_kept || hold_moves_) rows_.push_back(row);
}

void Titles::start_tab() {
  actions_.clear();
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
