#include "replay/formats/open_log.h"

#include "replay/formats/detection.h"
#include "replay/formats/chat/chat.h"
#include "replay/formats/protobuf/binary_reader.h"
#include "replay/formats/protobuf/decoder.h"
#include "replay/formats/json/json.h"
#include "replay/formats/protobuf/text_format.h"
#include "replay/formats/sheet/sheet.h"
#include "replay/formats/spreadsheet/csv.h"
#include "replay/formats/spreadsheet/grid_reader.h"
#include "replay/formats/workbook/workbook.h"
#include "replay/host/decompression.h"
#include "replay/formats/journal/journal_reader.h"
#include "replay/formats/text/encoding.h"

namespace qalaa {
namespace {

// Always the same length, however the bytes arrived, so that a pipe is read as a file is.
std::string_view head_of(Input& input) {
  constexpr std::size_t head_size = std::size_t{1} << 17U;
  return input.peek(head_size).substr(0, head_size);
}

// A file whose format is known, with its packing taken off and its text in UTF-8.
struct OpenedFile {
  Format format{};
  std::optional<Input> input{};
  std::optional<ZipFile> workbook{};            // In place of the input.
  std::shared_ptr<bool> encoding_is_assumed{};  // It may come true at any point of the text.
};

OpenedFile opened_text(Input input, std::optional<Format> hint, const ReadOptions& options) {
  const auto assumed = std::make_shared<bool>(false);
  input = as_narrow_text(std::move(input), options.encoding, [assumed] { *assumed = true; });
  const Format format = detect_text(head_of(input), hint);
  return {format, std::move(input), {}, assumed};
}

OpenedFile opened(Input input, std::string_view name, const ReadOptions& options) {
  const std::optional<Format> hint = type_named(name).format;
  input = unpacked(std::move(input));
  const std::optional<Format> binary = required(detect_binary(head_of(input), hint));
  if (!binary) return opened_text(std::move(input), hint, options);
  if (binary != Format::Workbook) return {*binary, std::move(input)};
  ZipFile zip(std::move(input));
  if (is_workbook(zip)) return {Format::Workbook, {}, std::move(zip)};
  const std::optional<std::string> chat = chat_in(zip);
  if (!chat) throw Failure("zip.other"_msg);
  return opened_text(zip.open(*chat), Format::Sheet, options);
}

std::unique_ptr<LineSource> lines_of(OpenedFile& file, const ReadOptions& options) {
  Input& input = *file.input;
  return by_table(file.format == Format::Telegram ? telegram_lines(std::move(input))
                                                  : chat_lines(std::make_unique<LineReader>(std::move(input))),
                  options);
}

std::unique_ptr<RowSource> rows_of(OpenedFile& file) {
  if (file.workbook) return workbook_rows(std::move(*file.workbook));
  const std::string_view head = head_of(*file.input);
  const std::size_t first = head.find_first_of(",;\t");
  const char separator = header_separator(head).value_or(first == std::string_view::npos ? ',' : head[first]);
  return csv_rows(std::move(*file.input), separator);
}

std::unique_ptr<LogReader> reader_of(OpenedFile& file, const ReadOptions& options) {
  switch (file.format) {
    case Format::Binary:
    case Format::Delimited: return read_binary(std::move(*file.input));
    case Format::JsonLog: return read_json(std::move(*file.input));
    case Format::JsonLines: return read_json_lines(std::move(*file.input));
    case Format::TextFormat: return read_text_format(std::move(*file.input));
    case Format::Journal: return std::make_unique<JournalReader>(std::move(*file.input));
    case Format::Sheet:
    case Format::Telegram: return read_sheet(lines_of(file, options), options);
    case Format::Workbook:
    case Format::Csv:
    case Format::Tsv: break;
  }
  return read_grid(rows_of(file), options);
}

// Says once, with the next game, that the file's encoding was assumed.
class EncodingWarner final : public LogReader {
 public:
  EncodingWarner(std::unique_ptr<LogReader> reader, std::shared_ptr<bool> is_due)
      : reader_(std::move(reader)), is_due_(std::move(is_due)) {}

  bool next(LogEntry& entry) override {
    if (!reader_->next(entry)) return false;
    if (std::exchange(*is_due_, false)) {
      decode(entry);
      entry.warnings.insert(entry.warnings.begin(), {"text.assumed-encoding"_msg});
    }
    return true;
  }

 private:
  std::unique_ptr<LogReader> reader_;
  std::shared_ptr<bool> is_due_;
};

}  // namespace

std::unique_ptr<LogReader> open_log(Input input, std::string_view name, const ReadOptions& options) {
  OpenedFile file = opened(std::move(input), name, options);
  std::unique_ptr<LogReader> reader = reader_of(file, options);
  if (!file.encoding_is_assumed) return reader;
  return std::make_unique<EncodingWarner>(std::move(reader), file.encoding_is_assumed);
}

std::unique_ptr<LineSource> open_lines(Input input, std::string_view name, const ReadOptions& options) {
  OpenedFile file = opened(std::move(input), name, options);
  return file.format == Format::Sheet || file.format == Format::Telegram ? lines_of(file, options) : nullptr;
}

std::unique_ptr<RowSource> open_rows(Input input, std::string_view name, const ReadOptions& options) {
  OpenedFile file = opened(std::move(input), name, options);
  return rows_of(file);
}

bool is_exported_chat(const std::string& path) {
  try {
    Input input = Input::open(path);
    return is_zip(input.peek(4)) && chat_in(ZipFile(std::move(input)));
  } catch (const Failure&) {
    return false;
  }
}

bool has_log_extension(std::string_view name) {
  const FileType type = type_named(name);
  return type.format || type.compression != Compression::None;
}

}  // namespace qalaa
