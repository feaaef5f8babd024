// Finds where games begin and end in a binary file, from their outer fields alone.
#include <algorithm>
#include <cstdint>
#include <optional>

#include "engine/settings.h"
#include "replay/core/game.h"
#include "replay/formats/protobuf/decoder.h"
#include "replay/formats/protobuf/schema.h"
#include "replay/formats/protobuf/wire.h"
#include "replay/formats/readers.h"

namespace qalaa {
namespace {

enum class Framing : std::uint8_t {
  Log,        // A GameLog: each game has a key and a length before it.
  Delimited,  // Each has only a length.
  Bare,       // The file is one Game.
};

constexpr std::size_t max_frame_header = 6;
// Enough to see the largest game whole, wherever in a game's length it starts.
constexpr std::size_t search_window = (2 * max_game_bytes) + (4 * max_frame_header);

struct Frame {
  std::size_t header = 0;
  std::size_t body = 0;  // At most 1 GiB, however much more is claimed, so that sums fit in 32 bits.

  std::size_t size() const { return header + body; }
};

struct Outline {
  bool whole = false;  // The bytes are whole fields that a Game could have.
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

// The frame that the first bytes announce. Its body may not all be there.
std::optional<Frame> frame_at(std::string_view bytes, Framing framing) {
  wire::Cursor cursor(bytes);
  if (framing == Framing::Log && cursor.key() != wire::bytes_key(schema::log::games)) return std::nullopt;
  const auto body = static_cast<std::size_t>(std::min<std::uint64_t>(cursor.length(), 1U << 30U));
  // A run of zeros is damage, not a stream of empty games.
  if (cursor.failed() || (framing == Framing::Delimited && body == 0)) return std::nullopt;
  return Frame{static_cast<std::size_t>(cursor.position() - bytes.data()), body};
}

// Whether a frame seems to start here, or the file to end.
bool is_boundary(std::string_view bytes, Framing framing) {
  if (bytes.empty()) return true;
  if (framing == Framing::Log) return bytes.front() == schema::log::games_key;
  const std::optional<Frame> frame = frame_at(bytes, framing);
  return frame &&
         (bytes.size() == frame->header || is_known_game_key(static_cast<unsigned char>(bytes[frame->header])));
}

// Whole fields that a newer writer has put between a GameLog's games.
struct ForeignFields {
  std::size_t size = 0;
  std::uint32_t first = 0;  // Its number.
};
// Those at the start of the bytes, up to the next game or the end. Nothing, if they may be a game, or more of the
// play of the one before.
std::optional<ForeignFields> foreign_fields(std::string_view bytes, std::string_view game_before) {
  ForeignFields found;
  wire::Cursor cursor(bytes);
  while (!is_boundary(cursor.rest(), Framing::Log)) {
    const std::uint32_t key = cursor.key();
    const std::uint32_t number = wire::field_of(key);
    const std::string_view content = key == wire::bytes_key(number) ? wire::Cursor(cursor).bytes() : "";
    // A game with a damaged key is no foreign field, and nor is the rest of a game with a damaged length.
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

// The first offset in [from, to) at which a whole game with two to four seats is framed.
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

// `head` is the whole file, or more of it than any game can fill.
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

class BinaryReader final : public LogReader {
 public:
  explicit BinaryReader(Input input) : input_(std::move(input)) {
    const bool is_log = is_boundary(input_.peek(1), Framing::Log);
    framing_ = is_log ? Framing::Log : framing_of(input_.peek(search_window));
  }

  bool next(LogEntry& entry) override {
    if (given_up_ || failure()) return false;
    if (input_.at_end()) return stop(input_.failure());
    if (input_.offset() == 0) skip_foreign_fields(entry);
    entry.place.byte = input_.offset();
    if (framing_ == Framing::Bare) return read_bare(entry);
    const std::optional<Frame> frame = frame_at(input_.peek(max_frame_header), framing_);
    if (frame && is_one_game(*frame)) {
      take(*frame, entry);
      skip_foreign_fields(entry);
      // An undecoded entry is only its bytes.
      if (!entry.warnings.empty()) decode(entry);
    } else {
      skip_damage(frame, entry);
    }
    return true;
  }

 private:
  bool read_bare(LogEntry& entry) {
    Result<std::string> bytes = input_.read_all(max_game_bytes, past_limit("limit.bare-game"_msg, entry.place));
    if (!bytes) return stop(bytes.error());
    entry.wire = std::move(*bytes);
    entry.wire_offset = 0;
    entry.undecoded = true;
    return true;
  }

  // A damaged length must not pass off part of a game as the whole, nor swallow the games after it.
  // One that ends exactly where a later game does makes them one unreadable entry.
  bool is_one_game(const Frame& frame) {
    if (frame.body > max_game_bytes) return false;
    std::string_view bytes = input_.peek(frame.size() + max_frame_header);
    if (bytes.size() < frame.size()) return false;
    if (is_followed_by_game(frame)) return true;
    bytes = input_.peek(frame.size() + max_frame_header);
    const bool whole = outline_of(bytes.substr(frame.header, frame.body)).whole;
    if (is_boundary(bytes.substr(frame.size()), framing_)) {
      return whole || !find_game(input_.peek(search_window), frame.header, frame.size(), framing_);
    }
    if (!whole) return false;
    bytes = input_.peek(search_window);
    if (framing_ == Framing::Log && foreign_fields(bytes.substr(frame.size()), bytes.substr(frame.header, frame.body)))
      return true;
    const std::size_t next_game = find_game(bytes, frame.size(), max_game_bytes, framing_).value_or(bytes.size());
    LogEntry longer;
    decode_game(bytes.substr(frame.header, next_game - frame.header), {}, longer);
    return !longer.readable();
  }

  // The usual case, which spares a walk through the fields: another game starts where this ends, and ends well.
  bool is_followed_by_game(const Frame& frame) {
    const std::string_view after = input_.peek(frame.size() + max_frame_header + 1).substr(frame.size());
    const std::optional<Frame> next = frame_at(after, framing_);
    if (!next || next->body > max_game_bytes ||
        !is_boundary(after.substr(framing_ == Framing::Log ? 1 : 0), Framing::Delimited))
      return false;
    const std::string_view both = input_.peek(frame.size() + next->size() + max_frame_header);
    return both.size() >= frame.size() + next->size() &&
           is_boundary(both.substr(frame.size() + next->size()), framing_);
  }

  void take(const Frame& frame, LogEntry& entry) {
    entry.wire = input_.peek(frame.size()).substr(frame.header, frame.body);
    entry.wire_offset = input_.offset() + frame.header;
    entry.undecoded = true;
    input_.skip(frame.size());
  }

  void skip_foreign_fields(LogEntry& entry) {
    if (framing_ != Framing::Log || is_boundary(input_.peek(1), framing_)) return;
    const std::optional<ForeignFields> foreign = foreign_fields(input_.peek(search_window), entry.wire);
    if (!foreign) return;
    entry.warnings.push_back({"binary.foreign-field"_msg, {{"field", foreign->first}}, {.byte = input_.offset()}});
    input_.skip(foreign->size);
  }

  void skip_damage(const std::optional<Frame>& frame, LogEntry& entry) {
    const std::uint64_t start = input_.offset();
    const bool looks_framed = is_boundary(input_.peek(max_frame_header), framing_);
    if (frame && looks_framed) name_the_game(*frame, entry);
    const bool found = skip_to_next_game();
    const std::uint64_t length = input_.offset() - start;

    Problem problem{"binary.damaged"_msg, {{"count", length}}, entry.place};
    if (given_up_) {
      problem.id = "binary.hopeless"_msg;
    } else if (looks_framed && frame && frame->body > max_game_bytes) {
      problem.id = length >= frame->size() ? "limit.game-bytes"_msg : "binary.length-past-limit"_msg;
    } else if (looks_framed && !found && (!frame || length < frame->size())) {
      problem = {"binary.cut"_msg, {{"end", input_.offset()}}, entry.place};
    }
    entry.errors.assign(1, problem);
  }

  // The id comes early in a game, so it often survives.
  void name_the_game(const Frame& frame, LogEntry& entry) {
    constexpr std::size_t enough = 256;
    LogEntry partial;
    decode_game(input_.peek(enough).substr(frame.header, std::min(frame.body, enough)), {}, partial);
    entry.game.id = partial.game.id;
  }

  bool skip_to_next_game() {
    const std::uint64_t start = input_.offset();
    input_.skip(1);
    for (std::string_view bytes = input_.peek(search_window); !bytes.empty(); bytes = input_.peek(search_window)) {
      const std::size_t searched = std::min(bytes.size(), max_game_bytes);
      const std::optional<std::size_t> game = find_game(bytes, 0, searched, framing_);
      input_.skip(game.value_or(searched));
      if (game) return true;
      given_up_ = input_.offset() - start > longest_search;
      if (given_up_) break;
    }
    return false;
  }

  Input input_;
  Framing framing_ = Framing::Log;
  bool given_up_ = false;
};

}  // namespace

bool starts_with_framed_game(std::string_view bytes) {
  return find_game(bytes, 0, 1, Framing::Log) || find_game(bytes, 0, 1, Framing::Delimited);
}

bool is_bare_game(std::string_view bytes) {
  const Outline outline = outline_of(bytes);
  return outline.whole && outline.seats > 0;
}

std::unique_ptr<LogReader> read_binary(Input input) { return std::make_unique<BinaryReader>(std::move(input)); }

}  // namespace qalaa
