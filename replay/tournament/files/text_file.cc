#include "replay/tournament/files/text_file.h"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>
#include <filesystem>

#include "replay/formats/open_log.h"
#include "replay/formats/spreadsheet/csv.h"
#include "replay/formats/text/encoding.h"
#include "replay/formats/text/lines.h"
#include "replay/formats/text/values.h"
#include "replay/host/output.h"

namespace qalaa {
namespace {

[[noreturn]] void fail_to_write(const std::string& path, int error) {
  throw Failure({.id = "file.cannot-write"_msg, .args = {{"reason", SystemError{error}}}, .file = path});
}

}  // namespace

bool is_there(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

std::string text_of_file(const std::string& path) {
  try {
    std::string text;
    std::uint32_t number = 0;
    LineReader lines(as_narrow_text(Input::open(path)));
    for (Line line; lines.next(line); number = line.number) {
      if (line.fault) throw Failure({*line.fault, {}, line.place()});
      text.append(line.number - number - 1, '\n').append(line.text).append("\n");
    }
    required(lines.check());
    return text;
  } catch (const Failure& failure) {
    throw failure.in_file(path);
  }
}

std::vector<Row> rows_of_file(const std::string& path, const ReadOptions& options) {
  constexpr std::size_t most_rows = 20'000;
  try {
    std::vector<Row> rows;
    const std::unique_ptr<RowSource> source = open_rows(Input::open(path), path, options);
    for (Row row; source->next(row); row = {}) {
      if (row.fault) throw Failure({*row.fault, {}, row.place()});
      for (Cell& cell : row.cells) cell.text = read_value(unguarded_cell(trimmed(cell.text)), Tidying::Name).text;
      std::erase_if(row.cells, [](const Cell& cell) { return cell.text.empty(); });
      if (!row.cells.empty()) rows.push_back(std::move(row));
      if (rows.size() > most_rows) throw Failure("folder.too-many-rows"_msg, {{"most", most_rows}});
    }
    required(source->check());
    return rows;
  } catch (const Failure& failure) {
    throw failure.in_file(path);
  }
}

std::string table_text(const std::vector<std::vector<std::string>>& rows) {
  std::string text(byte_order_mark);
  for (std::vector<std::string> cells : rows) {
    for (std::string& cell : cells) cell = guarded_cell(cell);
    text += csv_line(cells);
  }
  return text;
}

void store_file(const std::string& path, std::string_view text) {
  OutputFile file(path);
  file.write(text);
  file.finish();
}

void make_folder(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) fail_to_write(path, error.value());
}

FolderLock::FolderLock(const std::string& path) : folder_(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  if (!folder_.is_open()) fail_to_write(path, errno);
  while (::flock(folder_.get(), LOCK_EX) != 0) {
    if (errno != EINTR) fail_to_write(path, errno);
  }
}

}  // namespace qalaa
