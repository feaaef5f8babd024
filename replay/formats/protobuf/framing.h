// Where games begin and end in a binary file, judged from their outer fields alone.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace qalaa {

enum class Framing : std::uint8_t {
  Log,        // A GameLog: each game has a key and a length before it.
  Delimited,  // Each has only a length.
  Bare,       // The file is one Game.
};

inline constexpr std::size_t max_frame_header = 6;

struct Frame {
  std::size_t header = 0;
  std::size_t body = 0;  // At most 1 GiB, however much more is claimed, so that sums fit in 32 bits.

  std::size_t size() const { return header + body; }
};

// The frame that the first bytes announce. Its body may not all be there.
std::optional<Frame> frame_at(std::string_view bytes, Framing framing);

// Whether the bytes are whole fields that a Game could have.
bool has_game_fields(std::string_view body);

// Whether a frame seems to start here, or the file to end.
bool is_boundary(std::string_view bytes, Framing framing);

// Whole fields that a newer writer has put between a GameLog's games.
struct ForeignFields {
  std::size_t size = 0;
  std::uint32_t first = 0;  // Its number.
};
// Those at the start of the bytes, up to the next game or the end. Nothing, if they may be a game, or more of the
// play of the one before.
std::optional<ForeignFields> foreign_fields(std::string_view bytes, std::string_view game_before);

// The first offset in [from, to) at which a whole game with two to four seats is framed.
std::optional<std::size_t> find_game(std::string_view bytes, std::size_t from, std::size_t to, Framing framing);

// Whether the bytes are the whole fields of one Game, with a seat among them.
bool is_bare_game(std::string_view bytes);

// `head` is the whole file, or more of it than any game can fill.
Framing framing_of(std::string_view head);

}  // namespace qalaa
