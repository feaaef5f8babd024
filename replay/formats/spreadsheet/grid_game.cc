#include "replay/formats/spreadsheet/grid_game.h"

#include <fmt/format.h>

#include <algorithm>

#include "replay/formats/typed_game.h"

namespace qalaa {
namespace {

MessageId message_for(CellFlaw flaw) {
  switch (flaw) {
    case CellFlaw::Struck: return "workbook.struck"_msg;
    case CellFlaw::Error: return "workbook.error-cell"_msg;
    default: return "workbook.not-calculated"_msg;
  }
}

std::string iso_date(std::chrono::sys_days day) {
  const std::chrono::year_month_day date(day);
  return fmt::format("{}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

class RowReader {
 public:
  RowReader(const GameRow& own, const Header& header, Draft& draft)
      : row_(own.row), kind_(own.kind), header_(header), draft_(draft) {
    // The text is added only where there is something to say of it.
    draft.move_to({.line = row_.number});
  }

  void read_settings() {
    for (const Word key : {Word::Colours, Word::Rules}) draft_.set(key, text(key));
  }

  void read_seat() {
    const std::string_view name = text(Word::Name).empty() ? text(Word::Details) : text(Word::Name);
    draft_.add_seat(draft_.lexicon().without_seats().seat_in(tokens(Word::Player)), name);
  }

  void read_labels() {
    const Cell& date = header_.cell(row_, Word::Date);
    if (date.flaw == CellFlaw::None) draft_.set(Word::Date, date.day ? iso_date(*date.day) : label_in(date));
    for (const Word key : {Word::Event, Word::Round, Word::Table}) {
      if (const Cell& cell = header_.cell(row_, key); cell.flaw == CellFlaw::None) draft_.set(key, label_in(cell));
    }
  }

  void read_action() {
    if (row_.fault) throw Failure(*row_.fault);
    check_cells();
    if (kind_ == RowKind::Hand || kind_ == RowKind::Castle) {
      read_cards(kind_ == RowKind::Hand ? Word::Hand : Word::Castle);
      return;
    }
    if (header_.overflows(row_)) {
      if (kind_ == RowKind::Other && resembles_move(tokens_of(row_.place().text), draft_.lexicon()))
        throw Failure("table.no-player-or-action"_msg);
      draft_.warn("table.cell-left-out"_msg);
    }
    if (is_second_row_of_move()) return;
    if (kind_ == RowKind::Result) {
      if (!are_empty({Word::Points, Word::Details}))
        draft_.add_result(joined({Word::Player, Word::Points, Word::Details}));
      if (!are_empty({Word::Card, Word::Slot, Word::Castle})) throw Failure("words.bad-result"_msg);
    } else if (kind_ == RowKind::Undo) {
      draft_.undo();
    } else if (kind_ == RowKind::Move || (kind_ == RowKind::Other && !plays_nothing())) {
      read_move();
    }
  }

  // Whether the two cells that make it a move are both merged with the row above.
  bool is_second_row_of_move() const {
    return header_.cell(row_, Word::Player).from_above && header_.cell(row_, Word::Action).from_above;
  }

 private:
  std::string_view text(Word column) const {
    const Cell& cell = header_.cell(row_, column);
    return cell.text.empty() || cell.flaw == CellFlaw::Error ? "" : trimmed(unguarded_cell(cell.text));
  }
  Tokens tokens(Word column) const {
    const Cell& cell = header_.cell(row_, column);
    const bool is_count = column == Word::Points || column == Word::Slot || column == Word::Move;
    return cell.whole && is_count ? tokens_of(std::to_string(*cell.whole)) : tokens_of(text(column));
  }

  bool are_empty(std::initializer_list<Word> columns) const {
    return std::ranges::all_of(columns, [this](Word column) { return text(column).empty() || tokens(column).empty(); });
  }

  // No verdict rests on a note, or on a label that does not tell games apart.
  bool bears_on_verdict(Word column) const {
    if (column == Word::Round || column == Word::Table) return !header_.has(Word::Game);
    return column != Word::Note && column != Word::Event && column != Word::Date && column != Word::Move;
  }

  void check_cells() {
    if (std::ranges::all_of(row_.cells,
                            [](const Cell& cell) { return cell.flaw == CellFlaw::None && !cell.from_above; }))
      return;
    bool is_left_out = false;
    for (const Word column : spreadsheet_columns) {
      const Cell& cell = header_.cell(row_, column);
      if (cell.is_empty()) continue;
      if (cell.flaw != CellFlaw::None && bears_on_verdict(column)) throw Failure(message_for(cell.flaw));
      // A line through a move's number may be meant for the whole move.
      if (cell.flaw == CellFlaw::Struck && column == Word::Move) throw Failure(message_for(cell.flaw));
      if (is_second_row_of_move() && !cell.from_above && bears_on_verdict(column) && column != Word::Game)
        throw Failure("workbook.merged-move"_msg);
      is_left_out = is_left_out || (cell.flaw != CellFlaw::None && column != Word::Move);
    }
    if (is_left_out) draft_.warn("workbook.label-left-out"_msg);
  }

  bool plays_nothing() const {
    return are_empty({Word::Player, Word::Action, Word::Castle, Word::Card, Word::Slot, Word::Details, Word::Points}) &&
           !is_move(tokens(Word::Note), draft_.lexicon()) && !is_move(tokens(Word::Move), draft_.lexicon());
  }

  // The cells as the one line that a score sheet would have, each after the word that says what it is.
  Tokens joined(std::initializer_list<Word> columns) const {
    Tokens line;
    for (const Word column : columns) {
      const Tokens words = tokens(column);
      if (words.empty()) continue;
      if (column == Word::Castle || column == Word::Slot)
        line.push_back(marker(column == Word::Castle ? Word::To : Word::Slot));
      if (column == Word::Card) line.push_back(marker(Word::With));
      line.insert(line.end(), words.begin(), words.end());
      line.push_back({Token::Type::CellEnd});
    }
    return line;
  }

  static Token marker(Word word) {
    const std::string& spelt = spelling(word, Language::English);
    return {Token::Type::Marker, spelt, spelt, spelt};
  }

  void read_cards(Word which) {
    // A list whose commas were not quoted spills into the next cells.
    if (!are_empty({Word::Slot, Word::Points}) || header_.overflows(row_)) throw Failure("table.list-spills"_msg);
    const Word column = are_empty({Word::Card}) ? Word::Details : Word::Card;
    if (are_empty({column}) && !are_empty({Word::Castle})) throw Failure("table.list-spills"_msg);
    draft_.set_cards(which, draft_.lexicon().seat_in(tokens(Word::Player)), tokens(column));
  }

  void read_move() {
    if (are_empty({Word::Player}) || are_empty({Word::Action})) throw Failure("table.no-player-or-action"_msg);
    const Colour mover = draft_.lexicon().seat_in(tokens(Word::Player));
    TypedMove typed = parse_move(
        joined({Word::Player, Word::Action, Word::Castle, Word::Card, Word::Slot, Word::Details}), draft_.lexicon());
    if (typed.move.player != mover) throw Failure("words.two-readings"_msg);
    if (const Tokens number = tokens(Word::Move); number.size() == 1 && number.front().type == Token::Type::Number)
      typed.number = number.front().number;
    draft_.add_move(typed, header_.cell(row_, Word::Note).flaw == CellFlaw::None ? text(Word::Note) : "");
  }

  const Row& row_;
  RowKind kind_;
  const Header& header_;
  Draft& draft_;
};

// The draft knew only the rows' numbers.
void add_row_texts(std::span<Problem> problems, const std::vector<GameRow>& rows) {
  for (Problem& problem : problems) {
    if (!problem.place.text.empty() || !problem.place.tab.empty()) continue;
    const auto own =
        std::ranges::lower_bound(rows, problem.place.line, {}, [](const GameRow& each) { return each.row.number; });
    if (own != rows.end() && own->row.number == problem.place.line) problem.place = own->row.place();
  }
}

}  // namespace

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

std::string_view label_in(const Cell& cell) {
  constexpr auto ditto_marks = std::to_array<std::string_view>({"\"", "''", "〃", "”", "“", "″"});
  if (cell.text.empty() || cell.flaw == CellFlaw::Error) return {};
  const std::string_view text = trimmed(unguarded_cell(cell.text));
  return std::ranges::find(ditto_marks, text) == ditto_marks.end() ? text : "";
}

void read_grid_game(const GridGame& game, const ReadOptions& /*options*/, LogEntry& entry) {
  Draft draft(Game{.id = game.id, .round = game.round, .table = game.table});
  const Header& header = *game.header;
  for (const GameRow& own : game.rows) attempt(draft, entry, [&] { RowReader(own, header, draft).read_settings(); });
  for (const GameRow& own : game.rows) {
    RowReader reader(own, header, draft);
    if (!own.row.fault && own.kind == RowKind::Seat && !reader.is_second_row_of_move())
      attempt(draft, entry, [&] { reader.read_seat(); });
  }
  bool has_warned = false;
  for (const GameRow& own : game.rows) {
    RowReader reader(own, header, draft);
    if (own.row.warning && !std::exchange(has_warned, true)) draft.warn(*own.row.warning);
    attempt(draft, entry, [&] { reader.read_labels(); });
    attempt(draft, entry, [&] { reader.read_action(); });
  }
  hand_over(draft, entry);
  add_row_texts(entry.errors, game.rows);
  add_row_texts(entry.warnings, game.rows);
}

}  // namespace qalaa
