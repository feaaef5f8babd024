#include <algorithm>
#include <deque>

#include "replay/formats/readers.h"
#include "replay/formats/spreadsheet/grid_game.h"
#include "replay/formats/spreadsheet/row_cells.h"
#include "replay/formats/spreadsheet/titles.h"
#include "replay/formats/text/recall.h"
#include "replay/formats/typed_game.h"

namespace qalaa {
namespace {

constexpr std::size_t most_warnings = 20;
constexpr std::size_t most_ids_kept = 256;

// The cells of CSV rows that this thread has read. Filling them again saves a tenth of the time.
std::vector<std::vector<Cell>>& spare_cells() {
  thread_local std::vector<std::vector<Cell>> spare;
  return spare;
}

void keep_cells_of(GridGame& game) {
  constexpr std::size_t most_kept = 1024;
  constexpr std::size_t longest_kept = 256;
  for (GameRow& own : game.rows) {
    if (own.row.tab.empty() && own.row.text_bytes() <= longest_kept && spare_cells().size() < most_kept)
      spare_cells().push_back(std::move(own.row.cells));
  }
}

bool is_blank_row(const Row& row) {
  return !row.fault && std::ranges::all_of(row.cells, [](const Cell& cell) {
    return cell.flaw == CellFlaw::None && trimmed(cell.text).empty();
  });
}

// One of the columns that tell games apart. An empty cell means the same as above.
class LabelColumn {
 public:
  // Takes each row's cell in turn.
  void see(const Cell& cell) {
    if (cell.text == typed_) return;
    typed_ = cell.text;
    seen_ = read_value(label_in(cell), Tidying::Label);
    seen_key_ = id_key(seen_.text);
  }
  const TypedValue& seen() const { return seen_; }
  bool is_respelt() const { return !current_.empty() && seen_key_ == key_; }
  bool changes() const { return !seen_.text.empty() && !current_.empty() && !is_respelt(); }

  // The label of the game that is being gathered.
  const std::string& current() const { return current_; }
  const std::string& key() const { return key_; }
  void take_seen() { std::tie(current_, key_) = std::tie(seen_.text, seen_key_); }
  void forget() { current_.clear(); }

 private:
  std::string typed_;
  TypedValue seen_;
  std::string seen_key_;
  std::string current_;
  std::string key_;
};

class GridReader final : public LogReader {
 public:
  GridReader(std::unique_ptr<RowSource> rows, const ReadOptions& options)
      : rows_(std::move(rows)), options_(std::make_shared<const ReadOptions>(options)) {}

  bool next(LogEntry& entry) override {
    for (;;) {
      if (!find_first_row(entry)) {
        if (!entry.readable()) entry.warnings = take_warnings();
        return !entry.readable();
      }
      GridGame game = gather(entry);
      entry.warnings = take_warnings();
      if (!entry.readable() && game.rows.empty()) return true;
      const bool plays = std::ranges::any_of(
          game.rows, [&game](const GameRow& own) { return !game.header->cell(own.row, Word::Action).text.empty(); });
      if (plays) {
        seen_play_ = true;
        entry.unfinished_bytes = game.bytes;
        entry.finish = [game = std::move(game), options = options_](LogEntry& own) mutable {
          read_grid_game(game, *options, own);
          keep_cells_of(game);
        };
        return true;
      }
      read_grid_game(game, *options_, entry);
      // A row that plays nothing, beside a game that does, is a title or a footer whatever column it is in.
      if (!entry.readable() || (!peek() && !seen_play_)) return true;
      warnings_ = std::exchange(entry.warnings, {});
      warn("sheet.title"_msg, game.rows.front().row);
    }
  }

 private:
  GridGame gather(LogEntry& entry) {
    entry.place = {.line = row_->number, .tab = row_->tab};
    start_labels();
    GridGame game{header_};
    game.may_be_tail = goes_on_counting() && (id_.current().empty() || id_.current() == last_id_);
    last_id_ = id_.current();
    check_id_is_new(entry);
    game.rows.reserve(usual_rows_);
    GameSize size;
    int seats = 0;
    bool played = false;
    bool has_moves = false;
    int scores = 0;  // Below the moves.
    rows_->found_game();
    do {
      played = kind_ != RowKind::Seat && (played || kind_ == RowKind::Move || kind_ == RowKind::Result);
      if (kind_ == RowKind::Seat) ++seats;
      has_moves = has_moves || kind_ == RowKind::Move;
      if (has_moves && kind_ == RowKind::Result) ++scores;
      for (LabelColumn* label : {&round_, &table_}) {
        if (label->current().empty()) label->take_seen();
      }
      const std::size_t bytes = row_->text_bytes();
      if (size.admit(bytes, [this] { return Place{.line = row_->number, .tab = row_->tab}; })) {
        game.bytes += bytes + sizeof(GameRow) + (row_->cells.size() * sizeof(Cell));
        game.rows.push_back({std::move(*row_), kind_});
      }
      row_.reset();
    } while (peek() && is_under_header_ && !starts_game(seats, played) && (scores == 0 || !starts_again(game)));

    note_titles(game, seats > 0, entry);
    for (const std::optional<Problem>& problem : {size.excess(), header_->error()}) {
      if (problem) entry.errors.push_back(*problem);
    }
    if (size.excess()) game.rows.clear();
    usual_rows_ = std::min<std::size_t>(game.rows.size() + 8, 128);
    entry.game.id = game.id = id_.current();
    game.round = round_.current();
    game.table = table_.current();
    return game;
  }

  // Rules in the game's own tab are surely meant for it. Those of another may be an example.
  void note_titles(GridGame& game, bool has_seats, LogEntry& entry) {
    if (const Titles above = std::exchange(titles_, {}); !has_seats) game.doubt = above.lost_seats();
    told_of_rules_ = true;
    const auto has_rules = [this](const GameRow& own) { return !header_->cell(own.row, Word::Rules).text.empty(); };
    if (!lost_rules_ || std::ranges::any_of(game.rows, has_rules)) return;
    game.doubt = lost_rules_;
    if (lost_rules_->place.tab == tab_) entry.errors.push_back(*lost_rules_);
  }

  bool peek() {
    while (!row_) {
      row_.emplace();
      if (std::vector<std::vector<Cell>>& spare = spare_cells(); !spare.empty()) {
        row_->cells.swap(spare.back());
        spare.pop_back();
      }
      const bool has_row = rows_->next(*row_);
      if (!has_row || !take(*row_)) row_.reset();
      if (!has_row) return false;
    }
    return true;
  }

  // Notes what the row is, or returns false if it is passed over.
  bool take(const Row& row) {
    if (row.warning && row.cells.empty()) warn(*row.warning, row);
    if (is_blank_row(row)) return false;
    is_under_header_ = header_ && row.tab == tab_;
    kind_ = is_under_header_ ? kind_of(row) : RowKind::Other;
    if (is_under_header_ && kind_ == RowKind::Other && is_total(row, *header_)) {
      warn("table.total-left-out"_msg, row);
      return false;
    }
    next_header_ = may_be_header(row) ? Header::from(row) : std::nullopt;
    is_under_header_ = is_under_header_ && !next_header_;
    if (is_under_header_) see_labels(row);
    if (!is_under_header_ && !next_header_ && may_head_scores_or_rules(row)) warn("table.scores-in-title"_msg, row);
    return true;
  }

  RowKind kind_of(const Row& row) {
    const std::string& action = header_->cell(row, Word::Action).text;
    return kinds_.recall(action, [&action] { return kind_of_row(action); });
  }

  // The title `castle` may stand in the column that held the actions, but not beside a list of cards.
  bool may_be_header(const Row& row) const {
    if (kind_ != RowKind::Castle) return kind_ == RowKind::Other;
    return std::ranges::count(header_->cell(row, Word::Card).text, ' ') < 3;
  }

  void see_labels(const Row& row) {
    id_.see(header_->cell(row, Word::Game));
    for (const auto& [label, column] : {std::pair(&round_, Word::Round), {&table_, Word::Table}}) {
      const Cell& cell = header_->cell(row, column);
      static const Cell empty;
      label->see(cell.flaw == CellFlaw::None ? cell : empty);
    }
  }

  std::vector<Problem> take_warnings() {
    std::ranges::move(std::exchange(header_warnings_, {}), std::back_inserter(warnings_));
    return std::exchange(warnings_, {});
  }

  void warn(MessageId id, const Row& row) {
    if (warnings_.size() < most_warnings) warnings_.push_back({id, {}, row.place()});
  }

  // Passes titles and headers. What they hold of a game becomes the entry's error.
  bool find_first_row(LogEntry& entry) {
    for (; peek(); row_.reset()) {
      if (is_under_header_) return true;
      if (row_->tab != tab_ || next_header_) {
        if (titles_.hold_moves() || (row_->tab != tab_ && !told_of_rules_)) break;
        start_table();
      }
      if (next_header_) continue;
      if (told_of_rules_ && !titles_.hold_moves() && gives_rules(*row_)) {
        lost_rules_ = {"table.rules-in-title"_msg, {}, row_->place()};
        told_of_rules_ = false;
      }
      titles_.add(*row_);
    }
    if (!titles_.hold_moves() && !std::exchange(told_of_rules_, true)) {
      entry.errors.push_back(*lost_rules_);
    } else if (titles_.hold_moves() || (!seen_header_ && !titles_.empty())) {
      told_of_rules_ = true;
      entry.errors.push_back(std::exchange(titles_, {}).why_no_header());
      seen_header_ = true;
    }
    return false;
  }

  void start_table() {
    if (row_->tab != tab_) titles_.start_tab();
    tab_ = row_->tab;
    header_ = next_header_ ? std::make_shared<const Header>(*next_header_) : nullptr;
    id_ = round_ = table_ = {};
    if (!header_) return;
    seen_header_ = true;
    header_warnings_ = header_->warnings();
  }

  bool is_first_move() const {
    const Cell& number = header_->cell(*row_, Word::Move);
    return number.whole == 1 || (!number.text.empty() && read_value(number.text, Tidying::Label).text == "1");
  }

  bool goes_on_counting() const {
    return seen_play_ && kind_ == RowKind::Move && !header_->cell(*row_, Word::Move).text.empty() && !is_first_move();
  }

  // A game with no id is written with "" in its first row.
  bool has_new_id() const {
    return (id_.seen().quoted || !id_.seen().text.empty()) && id_.seen().text != id_.current();
  }

  bool starts_game(int seats, bool played) const {
    const bool seats_are_full = seats >= static_cast<int>(all_colours.size()) || (seats > 1 && played);
    // Typed with another capital or dash, an id is the same, unless the moves start again.
    if ((has_new_id() && (!id_.is_respelt() || (played && is_first_move()))) ||
        (kind_ == RowKind::Seat && (seats_are_full || (seats > 1 && id_.current().empty() && id_.seen().quoted))))
      return true;
    // Under one id, another round is more often a number that was dragged down than another game.
    return (round_.changes() || table_.changes()) && (id_.current().empty() || is_first_move());
  }

  // Below a result, a move may be one that was forgotten.
  bool starts_again(const GridGame& game) const {
    const auto differs = [&](Word label) {
      const std::string& first = header_->cell(game.rows.front().row, label).text;
      const std::string& now = header_->cell(*row_, label).text;
      return !first.empty() && !now.empty() && first != now;
    };
    return kind_ == RowKind::Move && !game.rows.empty() &&
           (is_first_move() ||
            (header_->cell(*row_, Word::Move).text.empty() &&
             std::ranges::any_of(std::array{Word::Event, Word::Round, Word::Table, Word::Date}, differs)));
  }

  void start_labels() {
    if (has_new_id()) id_.take_seen();
    for (LabelColumn* label : {&round_, &table_}) {
      if (header_->has(Word::Game) || label->changes()) label->forget();
    }
  }

  // Half of a game, read as a whole one, would be full of fouls.
  void check_id_is_new(LogEntry& entry) {
    if (id_.current().empty()) return;
    std::string key = tab_ + "\n" + id_.key() + "\n" + round_.seen().text + "\n" + table_.seen().text;
    if (kind_ != RowKind::Seat && !is_first_move() && std::ranges::find(recent_ids_, key) != recent_ids_.end())
      entry.errors.push_back({"table.game-split"_msg, {{"id", id_.current()}}, row_->place()});
    recent_ids_.push_back(std::move(key));
    if (recent_ids_.size() > most_ids_kept) recent_ids_.pop_front();
  }

  std::unique_ptr<RowSource> rows_;
  std::shared_ptr<const ReadOptions> options_;
  Recall<RowKind, 64> kinds_;
  // The row that peek() has shown, and what it is.
  std::optional<Row> row_;
  RowKind kind_ = RowKind::Other;
  std::optional<Header> next_header_;
  bool is_under_header_ = false;

  std::shared_ptr<const Header> header_;
  Titles titles_;                      // Since the last game.
  std::optional<Problem> lost_rules_;  // The last that stood under no header.
  bool told_of_rules_ = true;
  std::string tab_;
  LabelColumn id_;
  LabelColumn round_;
  LabelColumn table_;
  std::vector<Problem> warnings_;
  std::vector<Problem> header_warnings_;  // Apart, since a header with no rows under it gives none.
  std::deque<std::string> recent_ids_;
  std::string last_id_;
  std::size_t usual_rows_ = 0;
  bool seen_header_ = false;
  bool seen_play_ = false;
};

}  // namespace

std::unique_ptr<LogReader> read_grid(std::unique_ptr<RowSource> rows, const ReadOptions& options) {
  return std::make_unique<GridReader>(std::move(rows), options);
}

}  // namespace qalaa
