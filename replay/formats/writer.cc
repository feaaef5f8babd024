#include "replay/formats/writer.h"

#include <algorithm>

#include "replay/core/ascii.h"
#include "replay/formats/codecs.h"
#include "replay/formats/protobuf/encoder.h"
#include "replay/formats/protobuf/schema.h"
#include "replay/formats/protobuf/wire.h"
#include "replay/formats/sheet/sheet.h"
#include "replay/formats/spreadsheet/csv.h"
#include "replay/formats/text/lines.h"
#include "replay/formats/typed_game.h"
#include "replay/session/schema_json.h"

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
    if (length > max_line_bytes || (typed && !size.admit(length, [] { return Place{}; }))) return false;
    rest.remove_prefix(length);
  }
  return text.size() <= max_game_text;
}

// On one line, and with the names that libprotobuf would print.
std::string json_of(const Game& game) {
  Json json{{"formatVersion", schema::format_version}};
  json.update(schema_json(game));
  if (!json.contains("rules")) return json_text(json);
  Json rules;
  for (const auto& setting : json["rules"].items()) {
    std::string name = setting.key();
    for (std::size_t gap = name.find('_'); gap != std::string::npos; gap = name.find('_'))
      name.replace(gap, 2, 1, upper_case(name[gap + 1]));
    rules[name] = setting.value();
  }
  json["rules"] = std::move(rules);
  return json_text(json);
}

Result<std::string> text_of_game(const Game& game, Format format, Language language) {
  switch (format) {
    case Format::JsonLog: return ",\n" + json_of(game);
    case Format::JsonLines: return json_of(game) + "\n";
    case Format::TextFormat: return text_format_of(game);
    case Format::Sheet: return sheet_text(game, language);
    default: return csv_text(game, language, separator_of(format));
  }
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

std::string log_start(Format format, Language language) {
  if (is_table(format)) return csv_header(language, separator_of(format));
  return format == Format::JsonLog ? "{\"games\": [" : "";
}

Result<> append_game(std::string& bytes, const Game& game, Format format, Language language) {
  const bool binary = format == Format::Binary || format == Format::Delimited;
  const Result<std::string> own = binary ? encode_game(game) : text_of_game(game, format, language);
  if (!own) return tl::unexpected(own.error());
  if (binary ? own->size() > max_game_bytes : !is_within_limits(*own, format))
    return refusal(ProblemKind::Limit, "write.past-limit"_msg, {{"id", game.id}});
  if (format == Format::Binary) bytes += schema::log::games_key;
  if (binary) wire::put_varint(bytes, own->size());
  bytes += *own;
  return {};
}

std::string_view log_end(Format format) { return format == Format::JsonLog ? "\n]}\n" : ""; }

Result<std::string> log_bytes(std::span<const Game> games, Format format, Language language) {
  std::string bytes;
  for (const Game& game : games) {
    if (const Result<> added = append_game(bytes, game, format, language); !added) return tl::unexpected(added.error());
  }
  if (format == Format::JsonLog) bytes.erase(0, 1);
  return log_start(format, language).append(bytes).append(log_end(format));
}

}  // namespace qalaa
