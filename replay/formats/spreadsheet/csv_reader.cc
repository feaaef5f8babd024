#include <csv.h>

#include <algorithm>

#include "replay/formats/spreadsheet/csv.h"
#include "replay/formats/spreadsheet/header.h"
#include "replay/text/encoding.h"
#include "replay/text/lines.h"
#include "replay/text/values.h"

namespace qalaa {
namespace {

// libcsv, fed a line at a time.
class CsvParser {
 public:
  explicit CsvParser(char separator) {
    csv_init(&parser_, 0);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser_, [](unsigned char byte) { return byte == ' ' ? 1 : 0; });
  }
  CsvParser(const CsvParser&) = delete;
  CsvParser& operator=(const CsvParser&) = delete;
  ~CsvParser() { csv_free(&parser_); }

  // Returns false while a quoted cell is still open.
  bool add_line(std::string_view line) {
    const std::string text = std::string(line) + '\n';
    row_ended_ = false;
    if (csv_parse(&parser_, text.data(), text.size(), add_cell, end_row, this) != text.size()) throw std::bad_alloc();
    return row_ended_;
  }

  std::vector<Cell> take_cells() {
    csv_fini(&parser_, add_cell, end_row, this);
    width_ = std::exchange(column_, 0);
    return std::exchange(cells_, {});
  }
  // Of the row last taken, with its empty cells.
  std::size_t width() const { return width_; }

 private:
  static void add_cell(void* bytes, std::size_t length, void* self) {
    CsvParser& parser = *static_cast<CsvParser*>(self);
    if (length > 0) parser.cells_.push_back({parser.column_, std::string(static_cast<char*>(bytes), length)});
    ++parser.column_;
  }
  static void end_row(int /*terminator*/, void* self) { static_cast<CsvParser*>(self)->row_ended_ = true; }

  csv_parser parser_{};
  std::vector<Cell> cells_;
  std::size_t column_ = 0;
  std::size_t width_ = 0;
  bool row_ended_ = false;
};

std::vector<Cell> cells_of(std::string_view line, char separator) {
  CsvParser parser(separator);
  parser.add_line(line);
  return parser.take_cells();
}

class CsvRows final : public RowSource {
 public:
  CsvRows(Input input, char separator) : lines_(std::move(input)), separator_(separator), parser_(separator) {}

  bool next(Row& row) override {
    Line line;
    if (!next_line(line)) return false;
    row = {line.number, "", {}, line.fault};
    // A byte-order mark in the middle is where two files were joined.
    if (line.text.starts_with(byte_order_mark)) line.text.erase(0, byte_order_mark.size());
    std::size_t bytes = line.text.size();
    bool whole = parser_.add_line(line.text) || line.fault || trimmed(line.text).empty();
    while (!whole) {
      const bool more = next_line(line);
      bytes += line.text.size();
      // A quote that is never closed must not turn the moves below it into a note.
      if (!more || line.fault || bytes > max_line_bytes || is_row_of_its_own(line.text)) {
        row.fault = "table.open-quote"_msg;
        if (more) waiting_ = std::move(line);
        break;
      }
      whole = parser_.add_line(line.text);
    }
    row.cells = parser_.take_cells();
    return true;
  }

  void found_game() override { lines_.found_game(); }

 private:
  bool next_line(Line& line) {
    if (!waiting_) return lines_.next(line);
    line = *std::exchange(waiting_, std::nullopt);
    return true;
  }

  bool is_row_of_its_own(std::string_view line) const {
    CsvParser parser(separator_);
    parser.add_line(line);
    const std::vector<Cell> cells = parser.take_cells();
    return parser.width() > 1 && std::ranges::any_of(cells, [](const Cell& cell) {
             const std::optional<Meaning> meaning = sole_keyword(tokens_of(cell.text));
             return meaning && std::holds_alternative<Action>(*meaning);
           });
  }

  LineReader lines_;
  char separator_;
  CsvParser parser_;
  std::optional<Line> waiting_;
};

}  // namespace

std::optional<char> header_separator(std::string_view head) {
  constexpr int most_lines = 100;
  LineReader lines(Input::from_bytes(std::string(head)));
  std::string separators = ",;\t";
  Line line;
  for (int count = 0; count < most_lines && lines.next(line); ++count) {
    const std::size_t hint = line.text.find("sep=");
    if (hint <= 1 && hint + 4 < line.text.size()) separators += line.text[hint + 4];
    for (const char separator : separators) {
      if (line.text.find(separator) == std::string::npos) continue;
      const Row row{.cells = cells_of(line.text, separator)};
      // A comment or a heading of a score sheet may list those words too.
      const std::string_view first = trimmed(row.cell(0).text);
      if (!first.starts_with("# ") && first.find_first_of(":#", 1) == std::string_view::npos && Header::from(row))
        return separator;
    }
  }
  return std::nullopt;
}

std::unique_ptr<RowSource> csv_rows(Input input, char separator) {
  return std::make_unique<CsvRows>(std::move(input), separator);
}

}  // namespace qalaa
