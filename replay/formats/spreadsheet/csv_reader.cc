#include <csv.h>

#include <algorithm>

#include "replay/formats/spreadsheet/csv.h"
#include "replay/formats/spreadsheet/header.h"
#include "replay/text/encoding.h"
#include "replay/text/lines.h"
#include "replay/text/values.h"

namespace qalaa {
namespace {

struct CsvRecord {
  std::vector<Cell> cells;
  std::size_t width = 0;  // With its empty cells.
};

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

  CsvRecord take_record() {
    csv_fini(&parser_, add_cell, end_row, this);
    return std::exchange(record_, {});
  }

 private:
  static void add_cell(void* bytes, std::size_t length, void* self) {
    CsvRecord& record = static_cast<CsvParser*>(self)->record_;
    if (length > 0) record.cells.push_back({record.width, std::string(static_cast<char*>(bytes), length)});
    ++record.width;
  }
  static void end_row(int /*terminator*/, void* self) { static_cast<CsvParser*>(self)->row_ended_ = true; }

  csv_parser parser_{};
  CsvRecord record_;
  bool row_ended_ = false;
};

CsvRecord record_of(std::string_view line, char separator) {
  CsvParser parser(separator);
  parser.add_line(line);
  return parser.take_record();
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
    row.cells = parser_.take_record().cells;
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
    const CsvRecord record = record_of(line, separator_);
    return record.width > 1 && std::ranges::any_of(record.cells, names_action);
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
      const Row row{.cells = record_of(line.text, separator).cells};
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
