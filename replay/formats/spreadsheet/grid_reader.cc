#include "replay/formats/spreadsheet/grid_reader.h"

#include <algorithm>
#include <deque>

#include "replay/formats/spreadsheet/grid_game.h"
#include "replay/formats/typed_game.h"

namespace qalaa {
namespace {

constexpr std::size_t most_titles_kept = 20;
constexpr std::size_t most_ids_kept = 256;

bool is_blank_row(const Row& row) {
  return !row.fault && std::ranges::all_of(row.cells, [](const Cell& cell) { return trimmed(cell.text).empty(); });
}

bool holds_move(const Row& row) {
  return row.fault || (row.cells.size() > 1 && std::ranges::any_of(row.cells, names_action)) ||
         is_move(tokens_of(row.place().text), Lexicon());
}

class TableReader final : public LogReader {
 public:
  explicit TableReader(std::unique_ptr<RowSource> rows) : rows_(std::move(rows)) {}

  bool next(LogEntry& entry) override {
    for (;;) {
      if (!find_first_row(entry)) return !entry.readable();
      const Place first = row_->place();
      // A row that plays nothing, just above another game, is a title whatever column it is in.
      if (read_game(entry) || !entry.readable() || !peek()) return true;
      warnings_ = std::move(entry.warnings);
      if (warnings_.size() < most_titles_kept) warnings_.push_back({"sheet.title"_msg, {}, first});
      entry.warnings = {};
    }
  }

 private:
  // Returns whether any of its rows has an action.
  bool read_game(LogEntry& entry) {
    entry.place = {.line = row_->number, .tab = row_->tab};
    entry.warnings = std::exchange(warnings_, {});
    start_labels();
    check_id_is_new(entry);

    std::vector<Row> rows;
    GameSize size;
    int seats = 0;
    rows_->found_game();
    do {
      if (is_seat_row(*row_, *header_)) ++seats;
      note_labels();
      const Place place = row_->place();
      if (size.admit(place.text.size(), place)) rows.push_back(std::move(*row_));
      row_.reset();
    } while (size.naming_excess([this] { return peek(); }) && row_->tab == tab_ && !is_header() && !starts_game(seats));

    for (const std::optional<Problem>& problem : {size.excess(), header_->error()}) {
      if (problem) entry.errors.push_back(*problem);
    }
    entry.game.id = labels_.id;
    if (!size.excess()) read_table_game(rows, *header_, labels_, entry);
    return std::ranges::any_of(rows, [this](const Row& row) { return !header_->cell(row, Word::Action).text.empty(); });
  }
  bool peek() {
    for (Row row; !row_ && rows_->next(row);) {
      if (!is_blank_row(row)) row_ = std::move(row);
    }
    return row_.has_value();
  }

  // A row whose action is an action is no header, and that is quick to see.
  bool is_header() const {
    if (header_ && row_->tab == tab_) {
      const std::optional<Meaning> action = sole_keyword(tokens_of(header_->cell(*row_, Word::Action).text));
      if (action && (!std::holds_alternative<Word>(*action) || is_seat_row(*row_, *header_))) return false;
    }
    return Header::from(*row_).has_value();
  }

  // Passes titles and headers. Moves with no header above them become the entry's error.
  bool find_first_row(LogEntry& entry) {
    std::vector<Row> titles;
    bool lost_moves = false;
    while (peek()) {
      const bool new_tab = row_->tab != tab_;
      const bool header = is_header();
      if (lost_moves && (new_tab || header)) break;
      if (new_tab || header) {
        tab_ = row_->tab;
        header_ = Header::from(*row_);
        labels_ = {};
        if (header_) warnings_ = header_->warnings();
        seen_header_ = seen_header_ || header;
      }
      if (header_ && !header) return true;
      if (!header && !lost_moves) {
        lost_moves = holds_move(*row_);
        if (titles.size() < most_titles_kept || lost_moves) titles.push_back(*row_);
      }
      row_.reset();
    }
    if (lost_moves || (!seen_header_ && !titles.empty())) {
      entry.errors.push_back(titles.back().fault ? Problem{*titles.back().fault, {}, titles.back().place()}
                                                 : why_no_header(titles));
      seen_header_ = true;
    }
    return false;
  }

  TypedValue label(Word column) const {
    return read_value(unguarded_cell(header_->cell(*row_, column).text), Tidying::Label);
  }

  bool changes(Word column) const {
    const TypedValue value = label(column);
    const std::string& current = labels_.*label_for(column);
    if (column == Word::Game) return (value.quoted || !value.text.empty()) && value.text != current;
    return !value.text.empty() && !current.empty() && value.text != current;
  }

  bool starts_game(int seats) const {
    if (changes(Word::Game) || (seats >= static_cast<int>(all_colours.size()) && is_seat_row(*row_, *header_)))
      return true;
    // Under one id, another round is more often a number that was dragged down than another game.
    return (labels_.id.empty() || label(Word::Move).text == "1") && (changes(Word::Round) || changes(Word::Table));
  }

  // An empty cell means the same as above, in the columns that tell games apart.
  void start_labels() {
    if (changes(Word::Game)) labels_.id = label(Word::Game).text;
    for (const Word column : {Word::Round, Word::Table}) {
      if (header_->has(Word::Game) || changes(column)) (labels_.*label_for(column)).clear();
    }
  }

  void note_labels() {
    for (const Word column : {Word::Round, Word::Table}) {
      if (std::string& current = labels_.*label_for(column); current.empty()) current = label(column).text;
    }
  }

  // Half of a game, read as a whole one, would be full of fouls.
  void check_id_is_new(LogEntry& entry) {
    if (labels_.id.empty()) return;
    const std::string key = tab_ + "\n" + labels_.id + "\n" + label(Word::Round).text + "\n" + label(Word::Table).text;
    const bool fresh_start = is_seat_row(*row_, *header_) || label(Word::Move).text == "1";
    if (!fresh_start && std::ranges::find(recent_ids_, key) != recent_ids_.end()) {
      entry.errors.push_back({"table.game-split"_msg, {{"id", labels_.id}}, row_->place()});
    }
    recent_ids_.push_back(key);
    if (recent_ids_.size() > most_ids_kept) recent_ids_.pop_front();
  }

  std::unique_ptr<RowSource> rows_;
  std::optional<Row> row_;
  std::optional<Header> header_;
  std::string tab_;
  Game labels_;
  std::vector<Problem> warnings_;
  std::deque<std::string> recent_ids_;
  bool seen_header_ = false;
};

}  // namespace

std::unique_ptr<LogReader> read_grid(std::unique_ptr<RowSource> rows) {
  return std::make_unique<TableReader>(std::move(rows));
}

}  // namespace qalaa
