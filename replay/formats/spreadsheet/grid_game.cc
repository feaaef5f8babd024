#include "replay/formats/spreadsheet/grid_game.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "replay/formats/prose/rivals.h"
#include "replay/formats/prose/seats.h"
#include "replay/formats/spreadsheet/row_cells.h"
#include "replay/formats/typed_game.h"
#include "replay/verifier/judge.h"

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

// The `card` column has already said whose colour that of a defence is.
void note_loose_word(const TypedMove& typed, Draft& draft, std::vector<Guess>& guesses) {
  std::optional<Guess> guess = typed.move.action == Action::Defend ? std::nullopt : loose_guess(typed, draft);
  if (!guess) return;
  guess->problem.place.line = draft.place().line;
  guesses.push_back(std::move(*guess));
}

class RowReader {
 public:
  RowReader(const GameRow& own, const Header& header)
      : row_(own.row), kind_(own.kind), header_(header), cells_(own.row, header) {}

  Result<> read_settings(Draft& draft) const {
    if (cells_[Word::Colours].text.empty() && cells_[Word::Rules].text.empty()) return {};
    turn_to(draft);
    return draft.give(Word::Colours, cells_.text(Word::Colours)).and_then([&] {
      return draft.give(Word::Rules, cells_.text(Word::Rules));
    });
  }

  Result<> read_seat(Draft& draft, const Lexicon& colours) const {
    if (kind_ != RowKind::Seat || row_.fault || is_second_row_of_move() || !check_cells()) return {};
    turn_to(draft);
    const std::string_view name = cells_.text(cells_.text(Word::Name).empty() ? Word::Details : Word::Name);
    return cells_.player(colours).and_then([&](Colour colour) { return draft.seat(colour, name); });
  }

  Result<> read_rest(Draft& draft, std::vector<Guess>& guesses) const {
    turn_to(draft);
    read_labels(draft);
    if (row_.fault) return refusal(*row_.fault);
    if (Result<> sound = check_cells(); !sound) return sound;
    if (kind_ == RowKind::Hand || kind_ == RowKind::Castle) return read_cards(draft);
    if (cells_.overflows()) {
      if (kind_ == RowKind::Other && resembles_move(tokens_of(row_.place().text), draft.lexicon()))
        return refusal("table.no-player-or-action"_msg);
      draft.warn("table.cell-left-out"_msg);
    }
    if (is_second_row_of_move() || kind_ == RowKind::Seat || (kind_ == RowKind::Other && plays_nothing(draft)))
      return {};
    if (kind_ == RowKind::Result) return read_result(draft);
    if (kind_ == RowKind::Undo) return draft.take_back();
    return cells_.move(draft.lexicon()).and_then([&](const TypedMove& typed) -> Result<> {
      if (names_other_target(typed.move, draft)) return refusal("table.target-in-name"_msg);
      note_loose_word(typed, draft, guesses);
      return draft.play(typed, cells_.text(Word::Note));
    });
  }

  // Points beside a seat may be its final score, or what it began with.
  void guess_score(Draft& draft, std::vector<Guess>& guesses) const {
    if (kind_ != RowKind::Seat || cells_.are_empty({Word::Points})) return;
    turn_to(draft);
    const std::size_t end = draft.game().moves.size();
    if (draft.claim(cells_.joined({Word::Player, Word::Points})))
      guesses.push_back(
          {Doubt::Slight, {"table.score-on-seat"_msg, {}, place()}, end, end, {{end, end, {}, row_.number}}, true});
  }

  std::optional<int> move_number() const { return kind_ == RowKind::Move ? cells_.number() : std::nullopt; }
  Place place() const { return row_.place(); }
  bool has_stray_points() const { return kind_ == RowKind::Move && !cells_[Word::Points].text.empty(); }
  std::string_view player() const { return cells_.text(Word::Player); }

 private:
  // The row's text is added later, and only where there is something to say of it.
  void turn_to(Draft& draft) const { draft.move_to(row_.number, ""); }

  // The `name` of a move's row may repeat its player's, and is not read.
  bool names_other_target(const Move& move, const Draft& draft) const {
    if (!need_target.contains(move.action) || move.castle || !move.card || cells_[Word::Name].text.empty())
      return false;
    const Colour named = draft.lexicon().seat_named(cells_.tokens(Word::Name)).value_or(move.player);
    return named != move.player && named != move.card->colour;
  }

  // Whether the two cells that make it a move are both merged with the row above.
  bool is_second_row_of_move() const { return cells_[Word::Player].from_above && cells_[Word::Action].from_above; }

  // No verdict rests on a note, or on a label that does not tell games apart.
  bool bears_on_verdict(Word column) const {
    if (column == Word::Round || column == Word::Table) return !header_.has(Word::Game);
    return column != Word::Note && column != Word::Event && column != Word::Date && column != Word::Move;
  }

  Result<> check_cells() const {
    const auto is_plain = [](const Cell& cell) { return cell.flaw == CellFlaw::None && !cell.from_above; };
    if (std::ranges::all_of(row_.cells, is_plain)) return {};
    for (const Word column : spreadsheet_columns) {
      const Cell& cell = cells_[column];
      // A line through a move's number may be meant for the whole move.
      const bool matters = bears_on_verdict(column) || (column == Word::Move && cell.flaw == CellFlaw::Struck);
      if (cell.is_empty() || !matters) continue;
      if (cell.flaw != CellFlaw::None) return refusal(message_for(cell.flaw));
      if (is_second_row_of_move() && !cell.from_above && column != Word::Game)
        return refusal("workbook.merged-move"_msg);
    }
    return {};
  }

  void read_labels(Draft& draft) const {
    for (const Word key : {Word::Date, Word::Event, Word::Round, Word::Table, Word::Note}) {
      const Cell& cell = cells_[key];
      if (cell.is_empty()) continue;
      if (cell.flaw != CellFlaw::None) {
        if (check_cells()) draft.warn("workbook.label-left-out"_msg);
      } else if (key != Word::Note && cell.text != draft.game().*label_for(key)) {
        // A label is never refused.
        static_cast<void>(draft.give(key, key == Word::Date && cell.day ? iso_date(*cell.day) : label_in(cell)));
      }
    }
  }

  bool plays_nothing(const Draft& draft) const {
    return cells_.are_empty(
               {Word::Player, Word::Action, Word::Castle, Word::Card, Word::Slot, Word::Details, Word::Points}) &&
           !is_move(cells_.tokens(Word::Note), draft.lexicon()) && !is_move(cells_.tokens(Word::Move), draft.lexicon());
  }

  Result<> read_result(Draft& draft) const {
    if (!cells_.are_empty({Word::Card, Word::Slot, Word::Castle})) return refusal("words.bad-result"_msg);
    if (const Result<Claim> claim = cells_.claim(draft.lexicon())) {
      if (!cells_.are_empty({Word::Name}) &&
          draft.lexicon().seat_named(cells_.tokens(Word::Name)).value_or(claim->player) != claim->player)
        return refusal("table.other-name"_msg);
      draft.claim(std::span(&*claim, 1));
      return {};
    }
    if (cells_.are_empty({Word::Points, Word::Details})) {
      const Tokens beside = cells_.joined({Word::Name, Word::Note});
      const bool has_score = std::ranges::count(beside, Token::Type::Number, &Token::type) > 0 &&
                             !draft.lexicon().seat_named(cells_.tokens(Word::Name));
      return has_score ? refusal("table.score-astray"_msg) : Result<>();
    }
    return draft.claim(cells_.joined({Word::Player, Word::Points, Word::Details}));
  }

  Result<> read_cards(Draft& draft) const {
    const bool is_hand = kind_ == RowKind::Hand;
    const Word column =
        cells_.text(Word::Card).empty() || (!cells_.text(Word::Details).empty() && cells_.are_empty({Word::Card}))
            ? Word::Details
            : Word::Card;
    // A list whose commas were not quoted spills into the next cells.
    if (!cells_.are_empty({Word::Slot, Word::Points}) || cells_.overflows() ||
        (!cells_.are_empty({Word::Castle}) && cells_.are_empty({column})))
      return refusal("table.list-spills"_msg);
    return cells_.player(draft.lexicon()).and_then([&](Colour player) {
      return draft.deal(is_hand ? Word::Hand : Word::Castle, player, cells_.text(column));
    });
  }

  const Row& row_;
  RowKind kind_;
  const Header& header_;
  RowCells cells_;
};

// Sorting a spreadsheet leaves each number once, but out of order.
std::optional<Problem> first_sorted_row(std::span<const RowReader> rows) {
  std::set<int> numbers;
  std::optional<Problem> first;
  for (const RowReader& row : rows) {
    const std::optional<int> number = row.move_number();
    if (!number) continue;
    if (!numbers.insert(*number).second) return std::nullopt;
    if (!first && number < *numbers.rbegin()) first = {"table.out-of-order"_msg, {}, row.place()};
  }
  // One that is far too high is a slip of the finger.
  return first && std::cmp_less_equal(*numbers.rbegin() - *numbers.begin(), 2 * numbers.size()) ? first : std::nullopt;
}

// Rows that are out of order, are only the end of a game, or lack their seats or rules would be full of fouls.
void doubt_findings(const GridGame& game, std::span<const RowReader> rows, LogEntry& entry) {
  // A number out of sequence has a warning.
  if (!entry.readable() || (entry.warnings.empty() && !game.doubt)) return;
  std::optional<Problem> doubt = game.doubt ? game.doubt : first_sorted_row(rows);
  if (!doubt && !game.may_be_tail) return;
  const Judgement judgement = judge(entry.game, entry.game.rules);
  if (!doubt && !judgement.finished()) doubt = {"table.tail"_msg, {}, rows.front().place()};
  if (doubt && !judgement.findings.empty()) entry.errors.push_back(*doubt);
}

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

void read_grid_game(const GridGame& game, const ReadOptions& options, LogEntry& entry) {
  Draft draft(Game{.id = game.id, .round = game.round, .table = game.table}, options.words);
  std::vector<RowReader> rows;
  rows.reserve(game.rows.size());
  for (const GameRow& own : game.rows)
    note_error(draft, entry, rows.emplace_back(own, *game.header).read_settings(draft));
  const Lexicon colours = draft.lexicon();
  for (const RowReader& row : rows) note_error(draft, entry, row.read_seat(draft, colours));
  if (const std::optional<Game> seating = options.seating ? options.seating(game.id) : std::nullopt)
    draft.fall_back_on(*seating);
  std::vector<Guess> guesses;
  for (const RowReader& row : rows) note_error(draft, entry, row.read_rest(draft, guesses));
  for (const RowReader& row : std::span(rows).first(draft.game().result.empty() ? rows.size() : 0))
    row.guess_score(draft, guesses);

  const auto scored =
      draft.game().result.empty() ? std::ranges::find_if(rows, &RowReader::has_stray_points) : rows.end();
  if (scored != rows.end()) entry.warnings.push_back({"table.points-on-move"_msg, {}, scored->place()});
  const auto marked = std::ranges::find_if(game.rows, [](const GameRow& own) { return own.row.warning.has_value(); });
  if (marked != game.rows.end()) entry.warnings.push_back({*marked->row.warning, {}, marked->row.place()});
  if (draft.has_borrowed_seats()) {
    std::vector<std::string_view> players(rows.size());
    std::ranges::transform(rows, players.begin(), &RowReader::player);
    entry.other_names = other_names_in(players, draft);
  }
  hand_over(draft, entry);
  doubt_findings(game, rows, entry);
  for (const OpenGuess& open : entry.readable() ? guesses_to_ask(entry.game, guesses) : std::vector<OpenGuess>())
    entry.errors.push_back(guesses[open.guess].problem);
  add_row_texts(entry.errors, game.rows);
  add_row_texts(entry.warnings, game.rows);
}

}  // namespace qalaa
