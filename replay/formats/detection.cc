#include "replay/formats/detection.h"

#include <algorithm>

#include "replay/formats/chat/chat.h"
#include "replay/formats/journal/frames.h"
#include "replay/formats/protobuf/framing.h"
#include "replay/formats/spreadsheet/csv.h"
#include "replay/formats/text/encoding.h"
#include "replay/formats/text/lines.h"
#include "replay/formats/text/values.h"

namespace qalaa {
namespace {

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

// A file named as a table, whose header is not understood, is better told that than that each row is no move.
bool looks_like_table(const std::vector<std::string_view>& lines) {
  const auto tabular =
      std::ranges::count_if(lines, [](std::string_view line) { return line.find_first_of(",;\t") < line.find(':'); });
  return 2 * static_cast<std::size_t>(tabular) > lines.size();
}

}  // namespace

Compression compression_of(std::string_view head) {
  if (head.starts_with("\x1F\x8B\x08")) return Compression::Gzip;
  // A frame that is to be skipped has any of sixteen numbers.
  const bool skippable =
      head.size() >= 4 && head[0] >= '\x50' && head[0] <= '\x5F' && head.substr(1, 3) == "\x2A\x4D\x18";
  return skippable || head.starts_with("\x28\xB5\x2F\xFD") ? Compression::Zstd : Compression::None;
}

Result<std::optional<Format>> detect_binary(std::string_view head, std::optional<Format> hint) {
  if (looks_like_journal(head)) return Format::Journal;
  if (is_zip(head)) return Format::Workbook;
  if (head.starts_with("\xD0\xCF\x11\xE0")) return refusal("file.old-office"_msg);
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
  if (find_game(head, 0, 1, Framing::Log) || find_game(head, 0, 1, Framing::Delimited)) return Format::Binary;
  if (is_wide_text(head)) return std::nullopt;
  const bool dense = controls >= 2 && 16 * controls >= start.size();
  return dense || (named_binary && controls > 0) || is_bare_game(head) ? std::optional(Format::Binary) : std::nullopt;
}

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

}  // namespace qalaa
