#include "replay/formats/protobuf/framing.h"

#include <algorithm>

#include "engine/settings.h"
#include "replay/core/game.h"
#include "replay/formats/protobuf/schema.h"
#include "replay/formats/protobuf/wire.h"

namespace qalaa {
namespace {

struct Outline {
  bool whole = false;
  std::size_t seats = 0;
  std::size_t fields = 0;
  std::uint32_t last = 0;  // The number of its last field but the moves.
};

bool is_known_game_key(std::uint32_t key) {
  const std::uint32_t field = wire::field_of(key);
  if (field == schema::game::version) return key == wire::number_key(field);
  return field > schema::game::version && field <= schema::game::last && key == wire::bytes_key(field);
}

Outline outline_of(std::string_view body) {
  Outline outline;
  wire::Cursor cursor(body);
  for (; cursor.more(); ++outline.fields) {
    const std::uint32_t key = cursor.key();
    if (key == wire::bytes_key(schema::game::moves)) [[likely]] {
      cursor.bytes();
      continue;
    }
    if (wire::field_of(key) <= schema::game::last && !is_known_game_key(key)) return outline;
    if (key == wire::bytes_key(schema::game::seats)) ++outline.seats;
    outline.last = wire::field_of(key);
    cursor.skip(key);
  }
  outline.whole = !cursor.failed();
  return outline;
}

// A seat, a move and a score each have a colour and more, and rules have a setting.
bool may_be_play(std::uint32_t field, std::string_view bytes) {
  wire::Cursor cursor(bytes);
  const std::uint32_t first = cursor.key();
  if (field != schema::game::rules)
    return field >= schema::game::seats && field <= schema::game::result && first == wire::number_key(1) &&
           schema::colour_from(static_cast<std::uint32_t>(cursor.number())) && cursor.more();
  const auto setting = std::ranges::find(all_settings(), wire::field_of(first), &Setting::field);
  if (setting == all_settings().end()) return first == wire::bytes_key(house_rules_field);
  return first == wire::number_key(setting->field) && setting->range.contains(static_cast<int>(cursor.number()));
}

}  // namespace

std::optional<Frame> frame_at(std::string_view bytes, Framing framing) {
  wire::Cursor cursor(bytes);
  if (framing == Framing::Log && cursor.key() != wire::bytes_key(schema::log::games)) return std::nullopt;
  const auto body = static_cast<std::size_t>(std::min<std::uint64_t>(cursor.length(), 1U << 30U));
  // A run of zeros is damage, not a stream of empty games.
  if (cursor.failed() || (framing == Framing::Delimited && body == 0)) return std::nullopt;
  return Frame{static_cast<std::size_t>(cursor.position() - bytes.data()), body};
}

bool has_game_fields(std::string_view body) { return outline_of(body).whole; }

bool is_boundary(std::string_view bytes, Framing framing) {
  if (bytes.empty()) return true;
  if (framing == Framing::Log) return bytes.front() == schema::log::games_key;
  const std::optional<Frame> frame = frame_at(bytes, framing);
  return frame &&
         (bytes.size() == frame->header || is_known_game_key(static_cast<unsigned char>(bytes[frame->header])));
}

std::optional<ForeignFields> foreign_fields(std::string_view bytes, std::string_view game_before) {
  ForeignFields found;
  wire::Cursor cursor(bytes);
  while (!is_boundary(cursor.rest(), Framing::Log)) {
    const std::uint32_t key = cursor.key();
    const std::uint32_t number = wire::field_of(key);
    const std::string_view content = key == wire::bytes_key(number) ? wire::Cursor(cursor).bytes() : "";
    // Neither a game whose key is damaged must pass for one, nor the rest of a game whose length is.
    // Fields are written in the order of their numbers.
    if (number == schema::log::games || is_bare_game(content) ||
        (may_be_play(number, content) && number >= outline_of(game_before).last))
      return std::nullopt;
    cursor.skip(key);
    if (found.first == 0) found.first = number;
  }
  found.size = bytes.size() - cursor.rest().size();
  return cursor.failed() || found.size == 0 ? std::nullopt : std::optional(found);
}

std::optional<std::size_t> find_game(std::string_view bytes, std::size_t from, std::size_t to, Framing framing) {
  // Bytes made to look like the start of a long game everywhere must not make the search quadratic.
  std::size_t fields_seen = 0;
  for (std::size_t start = from; start < std::min(to, bytes.size()); ++start) {
    const std::string_view rest = bytes.substr(start);
    if (!is_boundary(rest, framing) || fields_seen > (2 * max_game_moves) + (16 * (start - from))) continue;
    const std::optional<Frame> frame = frame_at(rest, framing);
    if (!frame || frame->body > max_game_bytes || frame->size() > rest.size()) continue;
    const Outline outline = outline_of(rest.substr(frame->header, frame->body));
    fields_seen += outline.fields;
    if (!outline.whole || outline.seats < 2 || outline.seats > all_colours.size()) continue;
    // With no key to go by, any byte before a game's seats could pass for a length.
    if (framing == Framing::Log || is_boundary(rest.substr(frame->size()), framing)) return start;
  }
  return std::nullopt;
}

bool is_bare_game(std::string_view bytes) {
  const Outline outline = outline_of(bytes);
  return outline.whole && outline.seats > 0;
}

Framing framing_of(std::string_view head) {
  // No game fits in the ten bytes that this would mean as a length, and Game has no field 1.
  if (head.starts_with(schema::log::games_key)) return Framing::Log;
  if (find_game(head, 0, 1, Framing::Delimited)) return Framing::Delimited;
  if (is_bare_game(head)) return Framing::Bare;
  // The start is damaged, so go by the first game that is not.
  if (find_game(head, 0, head.size(), Framing::Log)) return Framing::Log;
  if (find_game(head, 0, head.size(), Framing::Delimited)) return Framing::Delimited;
  return is_boundary(head, Framing::Delimited) ? Framing::Delimited : Framing::Bare;
}

}  // namespace qalaa
