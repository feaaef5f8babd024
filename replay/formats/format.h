#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace qalaa {

enum class Format : std::uint8_t {
  Binary,
  Delimited,
  JsonLog,
  JsonLines,
  TextFormat,
  Sheet,
  Csv,
  Tsv,
  Workbook,
  Journal,
  Telegram  // A chat as JSON. Any other chat is a score sheet.
};

enum class Compression : std::uint8_t { None, Gzip, Zstd };

struct FileType {
  std::optional<Format> format{};
  Compression compression = Compression::None;
};

// What the extensions of a name such as "cup.CSV.gz" say.
FileType type_named(std::string_view name);
inline bool is_journal(std::string_view name) { return type_named(name).format == Format::Journal; }
// Whether the name is that of a spreadsheet, document or archive that is not read.
bool is_other_document(std::string_view name);
// The names that `--to` takes: the extensions that can be written, and "delimited".
std::vector<std::string> writable_format_names();
constexpr bool is_writable(Format format) {
  return format != Format::Workbook && format != Format::Journal && format != Format::Telegram;
}

}  // namespace qalaa
