#include "replay/formats/spreadsheet/grid_game.h"

#include <algorithm>
#include <map>

#include "replay/formats/typed_game.h"

namespace qalaa {
namespace {

class RowReader {
 public:
  RowReader(const Row& row, const Header& header, Draft& draft) : row_(row), header_(header), draft_(draft) {
    draft.move_to(row.place());
  }

  void read_colours() { draft_.set(Word::Colours, text(Word::Colours)); }

  void read_seat() {
    const std::string_view name = text(Word::Name).empty() ? text(Word::Details) : text(Word::Name);
    draft_.add_seat(draft_.lexicon().without_seats().seat_in(tokens(Word::Player)), name);
  }

  void read_labels() {
    const std::string& date = header_.cell(row_, Word::Date).as_date;
    draft_.set(Word::Date, date.empty() ? text(Word::Date) : date);
    for (const Word key : {Word::Event, Word::Round, Word::Table, Word::Rules}) draft_.set(key, text(key));
  }

  void read_action() {
    if (row_.fault) throw Failure(*row_.fault);
    const std::optional<Meaning> action = sole_keyword(tokens(Word::Action));
    if (action == Meaning(Word::Hand) || action == Meaning(Word::Castle)) {
      read_cards(std::get<Word>(*action));
      return;
    }
    if (header_.overflows(row_)) {
      if (resembles_move(tokens_of(draft_.place().text), draft_.lexicon()) && !action)
        throw Failure("table.no-player-or-action"_msg);
      draft_.warn("table.cell-left-out"_msg);
    }
    if (action == Meaning(Word::Result)) {
      if (!tokens(Word::Points).empty() || !tokens(Word::Details).empty())
        draft_.add_result(joined({Word::Player, Word::Points, Word::Details}));
      if (!are_empty({Word::Card, Word::Slot, Word::Castle})) throw Failure("words.bad-result"_msg);
    } else if (action == Meaning(Word::Undo)) {
      draft_.undo();
    } else if (action != Meaning(Word::Seat) && !plays_nothing()) {
      read_move();
    }
  }

 private:
  std::string_view text(Word column) const { return trimmed(unguarded_cell(header_.cell(row_, column).text)); }
  const Tokens& tokens(Word column) const {
    const auto [cached, is_new] = tokens_.try_emplace(column);
    if (is_new) cached->second = tokens_of(text(column));
    return cached->second;
  }
  Colour player() const { return draft_.lexicon().seat_in(tokens(Word::Player)); }

  bool are_empty(std::initializer_list<Word> columns) const {
    return std::ranges::all_of(columns, [this](Word column) { return tokens(column).empty(); });
  }

  bool plays_nothing() const {
    return are_empty({Word::Player, Word::Action, Word::Castle, Word::Card, Word::Slot, Word::Details, Word::Points}) &&
           !is_move(tokens(Word::Note), draft_.lexicon()) && !is_move(tokens(Word::Move), draft_.lexicon());
  }

  // The cells as the one line that a score sheet would have, each after the word that says what it is.
  Tokens joined(std::initializer_list<Word> columns) const {
    Tokens line;
    for (const Word column : columns) {
      const Tokens& words = tokens(column);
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
    draft_.set_cards(which, player(), tokens(column));
  }

  void read_move() {
    if (are_empty({Word::Player}) || are_empty({Word::Action})) throw Failure("table.no-player-or-action"_msg);
    const Colour mover = player();
    TypedMove typed = parse_move(
        joined({Word::Player, Word::Action, Word::Castle, Word::Card, Word::Slot, Word::Details}), draft_.lexicon());
    if (typed.move.player != mover) throw Failure("words.two-readings"_msg);
    if (const Tokens& number = tokens(Word::Move); number.size() == 1 && number.front().type == Token::Type::Number)
      typed.number = number.front().number;
    draft_.add_move(typed, text(Word::Note));
  }

  const Row& row_;
  const Header& header_;
  Draft& draft_;
  mutable std::map<Word, Tokens> tokens_;
};

}  // namespace

bool is_seat_row(const Row& row, const Header& header) {
  return sole_keyword(tokens_of(header.cell(row, Word::Action).text)) == Meaning(Word::Seat);
}

void read_table_game(const std::vector<Row>& rows, const Header& header, const Game& labels, LogEntry& entry) {
  Draft draft(labels);
  for (const Row& row : rows) {
    if (!header.cell(row, Word::Colours).text.empty())
      attempt(draft, entry, [&] { RowReader(row, header, draft).read_colours(); });
  }
  for (const Row& row : rows) {
    if (!row.fault && is_seat_row(row, header))
      attempt(draft, entry, [&] { RowReader(row, header, draft).read_seat(); });
  }
  for (const Row& row : rows) {
    RowReader reader(row, header, draft);
    attempt(draft, entry, [&] { reader.read_labels(); });
    attempt(draft, entry, [&] { reader.read_action(); });
  }
  hand_over(draft, entry);
}

}  // namespace qalaa
