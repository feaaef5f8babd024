#include "replay/formats/protobuf/binary_reader.h"

#include "replay/formats/protobuf/decoder.h"
#include "replay/formats/protobuf/framing.h"

namespace qalaa {
namespace {

// Enough to see the largest game whole, wherever in a game's length it starts.
constexpr std::size_t search_window = (2 * max_game_bytes) + (4 * max_frame_header);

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
    const bool whole = has_game_fields(bytes.substr(frame.header, frame.body));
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

std::unique_ptr<LogReader> read_binary(Input input) { return std::make_unique<BinaryReader>(std::move(input)); }

}  // namespace qalaa
