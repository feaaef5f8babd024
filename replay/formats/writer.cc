#include "replay/formats/writer.h"

#include <algorithm>
#include <protozero/buffer_string.hpp>
#include <protozero/varint.hpp>

#include "replay/formats/protobuf/encoder.h"
#include "replay/formats/protobuf/printers.h"
#include "replay/formats/protobuf/schema.h"
#include "replay/formats/protobuf/transcoded.h"
#include "replay/formats/sheet/sheet.h"
#include "replay/formats/spreadsheet/csv.h"
#include "replay/formats/typed_game.h"
#include "replay/formats/text/lines.h"

namespace qalaa {
namespace {

bool is_table(Format format) { return format == Format::Csv || format == Format::Tsv; }

char separator_of(Format format) { return format == Format::Tsv ? '\t' : ','; }

bool is_within_limits(std::string_view text, Format format) {
  if (text.size() <= max_line_bytes) return true;
  if (format == Format::JsonLog || format == Format::JsonLines)
    return text.size() <= (format == Format::JsonLog ? max_game_text : max_game_bytes);
  const bool typed = format != Format::TextFormat;
  GameSize size;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t length = std::min(rest.find('\n'), rest.size() - 1) + 1;
    if (length > max_line_bytes || (typed && !size.admit(length, {}))) return false;
    rest.remove_prefix(length);
  }
  return text.size() <= max_game_text;
}

}  // namespace

Losses losses_in(const Game& game, Format format) {
  const bool timed = std::ranges::any_of(game.moves, [](const LoggedMove& logged) { return logged.unix_millis != 0; });
  Losses losses;
  losses.set(Loss::Times, timed && (format == Format::Sheet || is_table(format)));
  losses.set(Loss::Tags, !game.tags.empty() && is_table(format));
  losses.set(Loss::UndoneMoves, !game.undone.empty());
  return losses;
}

LogWriter::LogWriter(ByteSink& sink, Format format, Compression compression, Language language)
    : compressor_(compression == Compression::None ? nullptr : compressing(sink, compression)),
      sink_(compressor_ ? *compressor_ : sink),
      format_(format),
      language_(language) {
  if (is_table(format)) sink_.write(csv_header(language, separator_of(format)));
  if (format == Format::JsonLog) sink_.write("{\"games\": [");
}

void LogWriter::encode(const Game& game, std::string& encoded) const {
  const bool binary = format_ == Format::Binary || format_ == Format::Delimited;
  const std::string bytes = binary ? encode_game(game) : text_of(game);
  if (binary ? bytes.size() > max_game_bytes : !is_within_limits(bytes, format_))
    throw Failure("write.past-limit"_msg, {{"id", game.id}});
  if (format_ == Format::Binary) encoded += schema::log::games_key;
  if (binary) protozero::add_varint_to_buffer(&encoded, bytes.size());
  encoded += bytes;
}

void LogWriter::write(std::string_view encoded) {
  if (encoded.empty()) return;
  // Each game comes with the comma before it.
  if (std::exchange(empty_, false) && format_ == Format::JsonLog) encoded.remove_prefix(1);
  sink_.write(encoded);
}

void LogWriter::finish() {
  if (format_ == Format::JsonLog) sink_.write("\n]}\n");
  sink_.finish();
}

std::string LogWriter::text_of(const Game& game) const {
  switch (format_) {
    case Format::JsonLog: return ",\n" + json_of(game);
    case Format::JsonLines: return json_of(game) + "\n";
    case Format::TextFormat: return text_format_of(game);
    case Format::Sheet: return sheet_text(game, language_);
    default: return csv_text(game, language_, separator_of(format_));
  }
}

}  // namespace qalaa
