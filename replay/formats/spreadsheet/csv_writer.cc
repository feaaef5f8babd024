#include <map>

#include "replay/core/settings.h"
#include "replay/formats/sheet/draft.h"
#include "replay/formats/sheet/spelling.h"
#include "replay/formats/spreadsheet/csv.h"
#include "replay/formats/spreadsheet/header.h"
#include "replay/formats/text/encoding.h"

namespace qalaa {
namespace {

using Cells = std::map<Word, std::string>;

std::string row_text(const Cells& cells, char separator) {
  std::vector<std::string> row;
  for (const Word column : spreadsheet_columns) {
    if (column == Word::Details) continue;
    const auto cell = cells.find(column);
    if (cell == cells.end()) {
      row.emplace_back();
    } else {
      row.push_back(column == Word::Points ? cell->second : guarded_cell(cell->second));
    }
  }
  return csv_line(row, separator);
}

Cells labels_of(const Game& game, const Spelling& words) {
  Cells cells{{Word::Rules, rules_cell(game.rules)}, {Word::Colours, words.colour_names(game.colour_names)}};
  for (const Word key : {Word::Event, Word::Round, Word::Table, Word::Date})
    cells[key] = written_value(game.*label_for(key), Tidying::Label);
  // An empty cell would mean the game above.
  if (game.id.empty()) cells[Word::Game] = quoted_value("");
  return cells;
}

Cells move_cells(const LoggedMove& logged, std::size_t number, const Spelling& words) {
  const Move& move = logged.move;
  return {{Word::Move, std::to_string(number)},
          {Word::Castle, move.castle ? words.player(*move.castle) : ""},
          {Word::Card, move.card ? words.card(*move.card) : ""},
          {Word::Slot, move.slot ? std::to_string(number_of(*move.slot)) : ""},
          {Word::Note, written_value(logged.note, Tidying::Note)}};
}

}  // namespace

std::string csv_line(const std::vector<std::string>& cells, char separator) {
  std::string line;
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) line += separator;
    // Excel splits at semicolons in some regions, whatever the file uses.
    if (cell.find_first_of(",;\t\"\r\n") == std::string::npos && !cell.starts_with(' ') && !cell.ends_with(' ')) {
      line += cell;
      continue;
    }
    line += '"';
    for (const char byte : cell) line.append(byte == '"' ? 2 : 1, byte);
    line += '"';
  }
  return line + "\r\n";
}

std::string csv_header(Language language, char separator) {
  Cells titles;
  for (const Word column : spreadsheet_columns) titles[column] = Spelling(language).heading(column);
  return std::string(byte_order_mark) + row_text(titles, separator);
}

std::string csv_text(const Game& game, Language language, char separator) {
  const Spelling words(language);
  const std::string id = written_value(game.id, Tidying::Label);
  std::string text;
  const auto add = [&](Colour player, const Meaning& action, Cells cells) {
    if (text.empty()) cells.merge(labels_of(game, words));
    cells.insert({{Word::Game, id}, {Word::Player, words.player(player)}, {Word::Action, words.word(action)}});
    text += row_text(cells, separator);
  };
  for (const Seat& seat : game.seats) add(seat.colour, Word::Seat, {{Word::Name, Spelling::name(seat.name)}});
  for (const Seat& seat : game.seats) {
    if (!seat.hand.empty()) add(seat.colour, Word::Hand, {{Word::Card, words.cards(seat.hand)}});
    if (!seat.castle.empty()) add(seat.colour, Word::Castle, {{Word::Card, words.cards(seat.castle)}});
  }
  std::size_t number = 0;
  for (const LoggedMove& logged : game.moves)
    add(logged.move.player, logged.move.action, move_cells(logged, ++number, words));
  for (const Claim& claim : game.result)
    add(claim.player, Word::Result, {{Word::Points, std::to_string(claim.points)}});
  return text;
}

}  // namespace qalaa
