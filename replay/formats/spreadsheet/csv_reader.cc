#include <algorithm>

#include "replay/formats/spreadsheet/csv.h"
#include "replay/formats/spreadsheet/header.h"
#include "replay/formats/text/encoding.h"
#include "replay/formats/text/lines.h"
#include "replay/formats/text/values.h"

namespace qalaa {
namespace {

// RFC 4180, a line at a time. There is no libcsv in a page. As there, spaces round a cell are dropped, and a quote
// that does not open or end a cell is a letter.
class CsvParser {
 public:
  enum class Quotes : std::uint8_t { Read, Ignored };

  explicit CsvParser(char separator, Quotes quotes = Quotes::Read) : separator_(separator), quotes_(quotes) {}

  // Returns whether that ended a record: not while a quoted cell is open, nor after a blank line.
  bool add_line(std::string_view line) {
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (state_ == State::Before) at = take_plain_cells(line, at);
      if (at < line.size()) add(line[at]);
    }
    if (state_ == State::Quoted) cell_ += '\n';
    return state_ != State::Quoted && (state_ != State::Before || width_ > 0);
  }

  // Ends the record, and gives its filled cells. Returns how many it has with the empty ones.
  // The memory of the cells that it replaces serves the next record.
  std::size_t take_record(std::vector<Cell>& cells) {
    if (state_ != State::Before || width_ > 0) end_cell();
    cells_.resize(std::exchange(filled_, 0));
    cells_.swap(cells);
    return std::exchange(width_, 0);
  }

 private:
  enum class State : std::uint8_t { Before, Plain, Quoted, AfterQuote };

  // Most cells can be taken whole. Returns where the first starts that cannot.
  std::size_t take_plain_cells(std::string_view line, std::size_t at) {
    const char separator = separator_;
    for (; at < line.size(); ++at, ++width_) {
      if (line[at] == separator) continue;
      // Before the search, or each leading space would search the rest of the line.
      if (line[at] == ' ' || line[at] == '"') break;
      const std::size_t end = line.find(separator, at);
      if (end == std::string_view::npos || line[end - 1] == ' ') break;
      fill(line.substr(at, end - at));
      at = end;
    }
    return at;
  }

  void fill(std::string_view text) {
    Cell& cell = filled_++ < cells_.size() ? cells_[filled_ - 1] : cells_.emplace_back();
    cell.column = width_;
    cell.text.clear();
    cell.text.append(text);
  }

  void add(char byte) {
    if (byte == separator_ && state_ != State::Quoted) {
      end_cell();
    } else if (state_ == State::Before) {
      if (byte != ' ') state_ = byte == '"' && quotes_ == Quotes::Read ? State::Quoted : State::Plain;
      if (state_ == State::Plain) cell_ += byte;
    } else if (state_ == State::AfterQuote && byte == '"' && cell_.ends_with('"')) {
      state_ = State::Quoted;
    } else {
      cell_ += byte;
      if (state_ != State::Plain && byte != ' ') state_ = byte == '"' ? State::AfterQuote : State::Quoted;
    }
  }

  void end_cell() {
    if (state_ != State::Quoted) cell_.erase(cell_.find_last_not_of(' ') + 1);
    if (state_ == State::AfterQuote) cell_.pop_back();
    if (!cell_.empty()) fill(cell_);
    cell_.clear();
    ++width_;
    state_ = State::Before;
  }

  char separator_;
  Quotes quotes_;
  State state_ = State::Before;
  std::string cell_;
  std::vector<Cell> cells_;
  std::size_t filled_ = 0;
  std::size_t width_ = 0;
};

// One line taken by itself.
struct LoneRecord {
  LoneRecord(std::string_view line, char separator, CsvParser::Quotes quotes = CsvParser::Quotes::Read) {
    CsvParser parser(separator, quotes);
    parser.add_line(line);
    width = parser.take_record(row.cells);
  }

  Row row;
  std::size_t width = 0;
};

// Tells the further lines of a quoted cell from rows that a stray quote would swallow.
class OpenQuote {
 public:
  OpenQuote(std::string_view line, char separator) : separator_(separator) {
    const LoneRecord record(line, separator);
    const std::string& quoted = record.row.cell(record.width - 1).text;
    width_ = record.width;
    may_be_ditto_ = trimmed(quoted).empty() || quoted.front() == separator;
    holds_row_ = width_as_row(quoted) > 0;
  }

  // How many cells the text has, if it could be a row; otherwise 0.
  std::size_t width_as_row(std::string_view text) const {
    const LoneRecord record(text.substr(0, text.find('\n')), separator_, CsvParser::Quotes::Ignored);
    const auto names_row = [](const Cell& cell) { return kind_of_row(cell.text) != RowKind::Other; };
    return record.width > 1 && std::ranges::any_of(record.row.cells, names_row) ? record.width : 0;
  }

  // For a line that could be a row. What follows its first quote may be the rest of the record.
  bool would_swallow(std::string_view line) const {
    const std::string_view quoted = line.substr(0, line.find('"'));
    const bool closes_with_ditto = quoted.size() < line.size() && quoted.ends_with(separator_);
    const std::size_t width = width_as_row(quoted);
    return may_be_ditto_ || holds_row_ || width >= width_ || (width > 0 && closes_with_ditto);
  }

 private:
  char separator_;
  std::size_t width_ = 0;
  bool may_be_ditto_ = false;
  bool holds_row_ = false;
};

class CsvRows final : public RowSource {
 public:
  CsvRows(Input input, char separator)
      : lines_(std::make_unique<LineReader>(std::move(input))), separator_(separator), parser_(separator) {}

  bool next(Row& row) override {
    if (!lines_.next(line_)) return stop(lines_.failure());
    row.number = line_.number;
    row.fault = line_.fault;
    // A byte-order mark in the middle is where two files were joined.
    if (line_.text.starts_with(byte_order_mark)) line_.text.erase(0, byte_order_mark.size());
    if (!parser_.add_line(line_.text) && !line_.fault && !trimmed(line_.text).empty() && !read_rest_of_record())
      row.fault = "table.open-quote"_msg;
    parser_.take_record(row.cells);
    if (row.fault && !row.cells.empty()) row.cells.back().text = trimmed(row.cells.back().text);
    return true;
  }

  void found_game() override { lines_.found_game(); }

 private:
  // A quoted cell may have several lines. But a quote that is never closed, or two ditto marks, must not turn
  // the rows below into a note: then this returns false, and leaves those rows to be read.
  bool read_rest_of_record() {
    constexpr int most_with_actions = 20;
    const OpenQuote quote(line_.text, separator_);
    CsvParser trial(separator_);
    trial.add_line(line_.text);
    std::size_t bytes = line_.text.size();
    std::size_t count = 0;
    std::optional<std::size_t> first_with_action;
    bool closed = false;
    for (int with_actions = 0; !closed && (count < lines_.waiting().size() || lines_.read_ahead()); ++count) {
      const Line& line = lines_.waiting()[count];
      bytes += line.text.size() + 1;
      if (line.fault || bytes > max_line_bytes) break;
      if (quote.width_as_row(line.text) > 0) {
        first_with_action = first_with_action.value_or(count);
        if (quote.would_swallow(line.text) || ++with_actions > most_with_actions) break;
      }
      closed = trial.add_line(line.text);
    }
    take_lines(closed ? count : first_with_action.value_or(count));
    return closed;
  }

  void take_lines(std::size_t count) {
    constexpr std::uint32_t most_empty_lines = 100;
    for (; count > 0; --count) {
      const std::uint32_t above = line_.number;
      lines_.next(line_);
      parser_.add_line(std::string(std::min(line_.number - above - 1, most_empty_lines), '\n') + line_.text);
    }
  }

  LinesAhead lines_;
  Line line_;
  char separator_;
  CsvParser parser_;
};

}  // namespace

std::optional<char> header_separator(std::span<const std::string_view> lines) {
  constexpr std::size_t most_lines = 100;
  std::string separators = ",;\t";
  for (const std::string_view line : lines.first(std::min(lines.size(), most_lines))) {
    if (const std::size_t hint = line.substr(0, 5).find("sep="); hint <= 1 && hint + 4 < line.size())
      separators += line[hint + 4];
    for (const char separator : separators) {
      const std::size_t end = line.find(separator);
      if (end == std::string_view::npos) continue;
      // A comment or a heading of a score sheet may list those words too.
      std::string_view first = trimmed(line.substr(0, end));
      if (first.starts_with('"')) first.remove_prefix(1);
      if (first.ends_with(" #")) first.remove_suffix(1);
      if (!first.starts_with("# ") && first.find_first_of(":#", 1) == std::string_view::npos &&
          Header::from(LoneRecord(line.substr(0, max_line_bytes), separator).row))
        return separator;
    }
  }
  return std::nullopt;
}

std::unique_ptr<RowSource> csv_rows(Input input, char separator) {
  return std::make_unique<CsvRows>(std::move(input), separator);
}

}  // namespace qalaa
