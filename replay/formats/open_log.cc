#include "replay/formats/open_log.h"

#include <algorithm>

#include "replay/formats/chat/chat.h"
#include "replay/formats/chat/notices.h"
#include "replay/formats/codecs.h"
#include "replay/formats/journal/frames.h"
#include "replay/formats/journal/journal_reader.h"
#include "replay/formats/prose/reader.h"
#include "replay/formats/protobuf/decoder.h"
#include "replay/formats/readers.h"
#include "replay/formats/spreadsheet/csv.h"
#include "replay/formats/text/encoding.h"
#include "replay/formats/text/values.h"

namespace qalaa {
namespace {

constexpr std::size_t most_named = 20;
constexpr std::string_view spaces = " \t\r\n";

// A name typed into a text file may hold a terminal's escape sequence.
bool is_binary_byte(char byte) {
  return static_cast<unsigned char>(byte) < ' ' && (byte < '\t' || byte > '\r') && byte != '\x1b';
}

std::string_view skip_any(std::string_view text, std::string_view letters) {
  return text.substr(std::min(text.find_first_not_of(letters), text.size()));
}

Format json_format_of(std::string_view text, std::optional<Format> hint) {
  const std::vector<std::string_view> lines = first_lines(text);
  if (text.starts_with('[') || skip_any(text.substr(1), spaces).starts_with("\"games\"")) return Format::JsonLog;
  if (lines.size() == 1) return hint == Format::JsonLines ? Format::JsonLines : Format::JsonLog;
  return skip_any(lines[0].substr(1), spaces).empty() || !skip_any(lines[1], spaces).starts_with('{')
             ? Format::JsonLog
             : Format::JsonLines;
}

bool opens_message(std::string_view line) {
  for (const std::string_view field : {"games", "seats", "moves"}) {
    for (std::size_t at = line.find(field); at != std::string_view::npos; at = line.find(field, at + 1)) {
      const std::string_view rest = skip_any(line.substr(at + field.size()), " \t:[");
      if (rest.starts_with('{') || rest.starts_with('<')) return true;
    }
  }
  return false;
}

bool is_text_format(const std::vector<std::string_view>& lines, std::optional<Format> hint) {
  for (const std::string_view line : lines) {
    const std::string_view code = skip_any(line.substr(0, find_unquoted(line, "#")), spaces);
    if (code.starts_with("game:") || code.starts_with("اللعبة:")) return false;
    if (opens_message(code) ||
        (hint == Format::TextFormat && (code.starts_with("games") || code.starts_with("format_version"))))
      return true;
  }
  return false;
}

// A file named as a table is read as one even with a bad header, so that it gets one error and not one for each row.
bool looks_like_table(const std::vector<std::string_view>& lines) {
  const auto tabular =
      std::ranges::count_if(lines, [](std::string_view line) { return line.find_first_of(",;\t") < line.find(':'); });
  return 2 * static_cast<std::size_t>(tabular) > lines.size();
}

Compression compression_of(std::string_view head) {
  if (head.starts_with("\x1F\x8B\x08")) return Compression::Gzip;
  // A frame that is to be skipped has any of sixteen numbers.
  const bool skippable =
      head.size() >= 4 && head[0] >= '\x50' && head[0] <= '\x5F' && head.substr(1, 3) == "\x2A\x4D\x18";
  return skippable || head.starts_with("\x28\xB5\x2F\xFD") ? Compression::Zstd : Compression::None;
}

// A format that is not text, or nothing. Workbook stands for any zip. A well-known kind of file that is no log is
// refused. `hint` is what the extension says.
Result<std::optional<Format>> detect_binary(std::string_view head, std::optional<Format> hint) {
  if (looks_like_journal(head)) return Format::Journal;
  if (head.starts_with("PK\x03\x04")) return Format::Workbook;
  if (head.starts_with("\xD0\xCF\x11\xE0")) return refusal("file.old-office"_msg);
  if (is_other_archive(head)) return refusal("file.archive"_msg);
  if (head.starts_with("%PDF-") || head.starts_with("\x89PNG") || head.starts_with("\xFF\xD8\xFF") ||
      head.starts_with("{\\rtf"))
    return refusal("file.not-text"_msg);

  const std::string_view start = head.substr(0, 512);
  const auto controls = static_cast<std::size_t>(std::ranges::count_if(start, is_binary_byte));
  const bool named_binary = hint == Format::Binary || hint == Format::Delimited;
  // So few bytes of a cut file may all be letters.
  if (named_binary && head.size() < 16 && head.starts_with('\n')) return Format::Binary;
  if (std::ranges::none_of(head, is_binary_byte)) return std::nullopt;
  // The length of a first game may look like the mark of UTF-16.
  if (starts_with_framed_game(head)) return Format::Binary;
  if (is_wide_text(head)) return std::nullopt;
  const bool dense = controls >= 2 && 16 * controls >= start.size();
  return dense || (named_binary && controls > 0) || is_bare_game(head) ? std::optional(Format::Binary) : std::nullopt;
}

// `head` is UTF-8. Csv stands for any separator.
Format detect_text(std::string_view head, std::optional<Format> hint) {
  if (is_telegram_export(head)) return Format::Telegram;
  const std::string_view text = skip_any(head, spaces);
  const std::string_view in_list = text.starts_with('[') ? skip_any(text.substr(1), spaces) : "";
  if (text.starts_with('{') || in_list.starts_with('{') || in_list.starts_with(']') ||
      (hint == Format::JsonLog && in_list.starts_with('[')))
    return json_format_of(text, hint);
  const std::vector<std::string_view> lines = first_lines(text);
  if ((hint == Format::JsonLines || hint == Format::JsonLog) &&
      std::ranges::any_of(lines, [](std::string_view line) { return line.starts_with('{'); }))
    return *hint;
  if (is_text_format(lines, hint)) return Format::TextFormat;
  const bool named_table = hint == Format::Csv || hint == Format::Tsv;
  return header_separator(lines) || (named_table && looks_like_table(lines)) ? Format::Csv : Format::Sheet;
}

// Always the same length, however the bytes arrived, so that a pipe is read as a file is.
std::string_view head_of(Input& input) {
  constexpr std::size_t head_size = std::size_t{1} << 17U;
  return input.peek(head_size).substr(0, head_size);
}

// A file whose format is known, with its packing taken off and its text in UTF-8.
struct OpenedFile {
  Format format{};
  std::optional<Input> input{};
  std::optional<ZipFile> workbook{};         // In place of the input.
  std::shared_ptr<bool> assumes_encoding{};  // It may be set at any point of the text.
  std::vector<Problem> warnings{};           // For its first game.
};

OpenedFile opened_text(Input input, std::optional<Format> hint, const ReadOptions& options) {
  const auto assumed = std::make_shared<bool>();
  input = as_narrow_text(std::move(input), options.encoding, [assumed] { *assumed = true; });
  const Format format = detect_text(head_of(input), hint);
  return {format, std::move(input), {}, assumed};
}

OpenedFile opened(Input input, std::string_view name, const ReadOptions& options) {
  const auto failed = [](const Problem& problem) { return OpenedFile{Format::Sheet, Input::failed(problem)}; };
  const std::optional<Format> hint = type_named(name).format;
  input = unpacked(std::move(input));
  const Result<std::optional<Format>> binary = detect_binary(head_of(input), hint);
  if (!binary) return failed(binary.error());
  if (!*binary) return opened_text(std::move(input), hint, options);
  if (*binary != Format::Workbook) return {**binary, std::move(input)};
  Result<ZipFile> zip = ZipFile::from(std::move(input));
  if (!zip) return failed(zip.error());
  if (is_workbook(*zip)) return {Format::Workbook, {}, std::move(*zip)};
  if (std::ranges::any_of(zip->entries(), [](const auto& one) { return one.first.ends_with("tournament.toml"); }))
    return failed({"zip.tournament"_msg});
  const std::optional<std::string> chat = chat_in(*zip);
  if (!chat) return failed({"zip.other"_msg});
  OpenedFile file = opened_text(zip->open(*chat), Format::Sheet, options);
  for (const auto& [path, entry] : zip->entries()) {
    if (path != *chat && !path.starts_with("__macosx/") && names_document(path) && file.warnings.size() < most_named)
      file.warnings.push_back({"zip.unread"_msg, {{"name", path}}});
  }
  return file;
}

std::unique_ptr<LineSource> lines_of(OpenedFile& file, const ReadOptions& options) {
  Input& input = *file.input;
  return by_table(file.format == Format::Telegram ? telegram_lines(std::move(input))
                                                  : chat_lines(std::make_unique<LineReader>(std::move(input))),
                  options);
}

std::unique_ptr<RowSource> rows_of(OpenedFile& file) {
  if (file.workbook) return workbook_rows(*file.workbook);
  const std::string_view head = head_of(*file.input);
  const std::size_t first = head.find_first_of(",;\t");
  const char separator =
      header_separator(first_lines(head)).value_or(first == std::string_view::npos ? ',' : head[first]);
  return csv_rows(std::move(*file.input), separator);
}

class FileReader final : public LogReader {
 public:
  FileReader(OpenedFile file, const ReadOptions& options)
      : assumes_encoding_(file.assumes_encoding), warnings_(file.warnings), reader_(reader_of(file, options)) {}

  bool next(LogEntry& entry) override {
    const bool has_entry = !failure() && reader_->next(entry);
    // A game that reaches the place where its file failed may have lost its end.
    if (typed_ != nullptr && typed_->failure()) {
      const bool never_ends = typed_->failure()->kind == ProblemKind::Limit && has_entry && !entry.readable() &&
                              entry.errors.front().kind == ProblemKind::Limit;
      return stop(never_ends ? entry.errors.front() : typed_->failure());
    }
    if (!has_entry) return stop(reader_->failure());
    if (assumes_encoding_ && std::exchange(*assumes_encoding_, false))
      warnings_.push_back({"text.assumed-encoding"_msg});
    if (!warnings_.empty()) {
      decode(entry);
      entry.warnings.insert(entry.warnings.begin(), warnings_.begin(), warnings_.end());
      warnings_.clear();
    }
    return true;
  }

 private:
  std::unique_ptr<LogReader> reader_of(OpenedFile& file, const ReadOptions& options) {
    const auto watched = [this](auto source) {
      typed_ = source.get();
      return source;
    };
    switch (file.format) {
      case Format::Binary:
      case Format::Delimited: return read_binary(std::move(*file.input));
      case Format::JsonLog: return read_json(std::move(*file.input));
      case Format::JsonLines: return read_json_lines(std::move(*file.input));
      case Format::TextFormat: return read_text_format(std::move(*file.input));
      case Format::Journal: return std::make_unique<JournalReader>(std::move(*file.input));
      case Format::Sheet:
      case Format::Telegram: return read_sheet(watched(lines_of(file, options)), options);
      case Format::Workbook:
      case Format::Csv:
      case Format::Tsv: break;
    }
    return read_grid(watched(rows_of(file)), options);
  }

  std::shared_ptr<bool> assumes_encoding_;
  std::vector<Problem> warnings_;
  const Source* typed_ = nullptr;  // The lines or rows that the reader of a score sheet or a spreadsheet takes.
  std::unique_ptr<LogReader> reader_;
};

}  // namespace

std::unique_ptr<LogReader> open_log(Input input, std::string_view name, const ReadOptions& options) {
  return std::make_unique<FileReader>(opened(std::move(input), name, options), options);
}

std::unique_ptr<LineSource> open_lines(Input input, std::string_view name, const ReadOptions& options) {
  OpenedFile file = opened(std::move(input), name, options);
  return file.format == Format::Sheet || file.format == Format::Telegram ? lines_of(file, options) : nullptr;
}

OpenedRows open_rows(Input input, std::string_view name, const ReadOptions& options) {
  OpenedFile file = opened(std::move(input), name, options);
  return {rows_of(file), file.assumes_encoding};
}

Input unpacked(Input input) {
  constexpr int most_layers = 4;
  for (int layers = 0;; ++layers) {
    const Compression compression = compression_of(input.peek(4));
    if (compression == Compression::None) return input;
    if (layers == most_layers) return Input::failed(past_limit("limit.nesting"_msg));
    input = decompressed(std::move(input), compression);
  }
}

bool is_other_archive(std::string_view head) {
  constexpr std::size_t tar_signature_at = 257;
  return head.starts_with("7z\xBC\xAF") || head.starts_with("Rar!\x1A") || head.starts_with("\xFD\x37zXZ") ||
         (head.starts_with("BZh") && head.find("1AY&SY") == 4) ||
         (head.size() > tar_signature_at && head[tar_signature_at - 1] == '\0' &&
          head.substr(tar_signature_at).starts_with("ustar"));
}

bool has_log_extension(std::string_view name) {
  const FileType type = type_named(name);
  return type.format || type.compression != Compression::None;
}

}  // namespace qalaa
