#include "replay/archive/open_log.h"

#include "replay/archive/detection.h"
#include "replay/formats/chat/chat.h"
#include "replay/formats/protobuf/binary_reader.h"
#include "replay/formats/protobuf/json.h"
#include "replay/formats/protobuf/text_format.h"
#include "replay/formats/sheet/sheet.h"
#include "replay/formats/spreadsheet/csv.h"
#include "replay/formats/spreadsheet/grid_reader.h"
#include "replay/formats/workbook/workbook.h"
#include "replay/io/decompression.h"
#include "replay/journal/journal_reader.h"
#include "replay/text/encoding.h"

namespace qalaa {
namespace {

// Always the same length, however the bytes arrived, so that a pipe is read as a file is.
std::string_view head_of(Input& input) {
  constexpr std::size_t head_size = std::size_t{1} << 17U;
  return input.peek(head_size).substr(0, head_size);
}

}  // namespace

std::unique_ptr<LogReader> open_log(Input input, std::string_view name, const ReadOptions& /*options*/) {
  const std::optional<Format> hint = type_named(name).format;
  input = as_narrow_text(unpacked(std::move(input)));
  const std::string_view head = head_of(input);
  const std::optional<Format> binary = detect_binary(head, hint);
  switch (binary ? *binary : detect_text(head, hint)) {
    case Format::Binary:
    case Format::Delimited: return read_binary(std::move(input));
    case Format::JsonLog: return read_json(std::move(input));
    case Format::JsonLines: return read_json_lines(std::move(input));
    case Format::TextFormat: return read_text_format(std::move(input));
    case Format::Sheet: return read_sheet(std::move(input));
    case Format::Workbook: return read_grid(workbook_rows(std::move(input)));
    case Format::Journal: return std::make_unique<JournalReader>(std::move(input));
    case Format::Csv:
    case Format::Tsv: break;
  }
  const std::size_t first = head.find_first_of(",;\t");
  const char separator = header_separator(head).value_or(first == std::string_view::npos ? ',' : head[first]);
  return read_grid(csv_rows(std::move(input), separator));
}

std::unique_ptr<LineSource> open_lines(Input input, std::string_view name, const ReadOptions& /*options*/) {
  const std::optional<Format> hint = type_named(name).format;
  input = as_narrow_text(unpacked(std::move(input)));
  const std::string_view head = head_of(input);
  if (detect_binary(head, hint) || detect_text(head, hint) != Format::Sheet) return nullptr;
  return chat_lines(std::make_unique<LineReader>(std::move(input)));
}

std::unique_ptr<RowSource> open_rows(Input input, std::string_view name, const ReadOptions& /*options*/) {
  input = as_narrow_text(unpacked(std::move(input)));
  const std::string_view head = head_of(input);
  if (detect_binary(head, type_named(name).format) == Format::Workbook) return workbook_rows(std::move(input));
  const std::size_t first = head.find_first_of(",;\t");
  const char separator = first == std::string_view::npos ? ',' : head[first];
  return csv_rows(std::move(input), separator);
}

bool is_exported_chat(const std::string& path) { return path.find("WhatsApp") != std::string::npos; }

bool has_log_extension(std::string_view name) {
  const FileType type = type_named(name);
  return type.format || type.compression != Compression::None;
}

}  // namespace qalaa
