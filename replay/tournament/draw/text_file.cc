#include "replay/tournament/draw/text_file.h"

#include "replay/formats/open_log.h"
#include "replay/formats/spreadsheet/csv.h"
#include "replay/formats/text/encoding.h"
#include "replay/formats/text/lines.h"
#include "replay/formats/text/values.h"

namespace qalaa {

Result<std::string> text_of(NamedInput file, const ReadOptions& options, std::vector<Problem>& warnings) {
  std::string text;
  std::uint32_t number = 0;
  LineReader lines(as_narrow_text(std::move(file.input), options.encoding,
                                  [&] { warnings.push_back({"text.assumed-encoding"_msg, {}, {}, file.path}); }));
  for (Line line; lines.next(line); number = line.number) {
    if (line.fault) return refusal_in(file.path, {*line.fault}, line.place());
    text.append(line.number - number - 1, '\n').append(line.text).append("\n");
  }
  if (lines.failure()) return refusal_in(file.path, *lines.failure());
  return text;
}

Result<std::vector<Row>> rows_of(NamedInput file, const ReadOptions& options, std::vector<Problem>& warnings) {
  constexpr std::size_t most_rows = 20'000;
  std::vector<Row> rows;
  const auto [source, assumes_encoding] = open_rows(std::move(file.input), file.path, options);
  for (Row row; source->next(row); row = {}) {
    if (row.fault) return refusal_in(file.path, {*row.fault}, row.place());
    if (row.warning) warnings.push_back({.id = *row.warning, .file = file.path});
    for (Cell& cell : row.cells) cell.text = read_value(unguarded_cell(trimmed(cell.text)), Tidying::Name).text;
    std::erase_if(row.cells,
                  [](const Cell& cell) { return cell.text.empty() && cell.flaw != CellFlaw::NotCalculated; });
    if (!row.cells.empty()) rows.push_back(std::move(row));
    if (rows.size() > most_rows) return refusal_in(file.path, {"folder.too-many-rows"_msg, {{"most", most_rows}}});
  }
  if (source->failure()) return refusal_in(file.path, *source->failure());
  if (assumes_encoding && *assumes_encoding) warnings.push_back({"text.assumed-encoding"_msg, {}, {}, file.path});
  return rows;
}

std::string table_text(const std::vector<std::vector<std::string>>& rows) {
  std::string text(byte_order_mark);
  for (std::vector<std::string> cells : rows) {
    for (std::string& cell : cells) cell = guarded_cell(cell);
    text += csv_line(cells);
  }
  return text;
}

tl::unexpected<Problem> refusal_in(const std::string& path, Problem problem, const Place& place) {
  problem.file = path;
  if (place.line != 0) problem.place = place;
  return tl::unexpected(std::move(problem));
}

}  // namespace qalaa
