#include "replay/formats/protobuf/move_memo.h"

#include <cstring>

#include "replay/formats/protobuf/schema.h"
#include "replay/formats/protobuf/wire.h"

namespace qalaa {
namespace {

constexpr std::size_t longest_field = 12;

// From `longest_field - size` on, these mask the bytes that follow a field of that size.
constexpr std::array<std::uint8_t, 2 * longest_field> field_masks = [] {
  std::array<std::uint8_t, 2 * longest_field> bytes{};
  for (std::size_t place = 0; place < longest_field; ++place) bytes[place] = 0xFF;
  return bytes;
}();

template <class Word>
Word masked_word(std::string_view rest, std::size_t size, std::size_t offset) {
  Word word = 0;
  Word mask = 0;
  std::memcpy(&word, &rest[offset], sizeof word);
  std::memcpy(&mask, &field_masks[longest_field - size + offset], sizeof mask);
  return word & mask;
}

}  // namespace

// Out of line, this loop has every register to itself.
[[gnu::noinline]] std::size_t MoveMemo::recall(std::string_view rest, std::vector<LoggedMove>& moves) const {
  // The decoder counts the moves of a game that might have too many.
  if (moves.size() + (rest.size() / 2) > max_game_moves) return 0;
  const std::size_t whole = rest.size();
  while (const std::size_t size = short_move_size(rest)) {
    const Known& known = known_[place_of(field_at(rest, size))];
    if (known.field.head == 0) break;
    moves.emplace_back().move = known.move;
    rest.remove_prefix(size);
  }
  return whole - rest.size();
}

void MoveMemo::learn(std::string_view rest, std::size_t size, const Move& move) {
  // Half the places stay empty, so that a search is short and always ends.
  if (size != short_move_size(rest) || count_ == known_.size() / 2) return;
  const Field field = field_at(rest, size);
  Known& known = known_[place_of(field)];
  if (known.field.head == 0) ++count_;
  known = {field, move};
}

// 0 for any other field, and where too few bytes are left to take a whole Field from.
std::size_t MoveMemo::short_move_size(std::string_view rest) {
  if (rest.size() < longest_field || rest[0] != wire::bytes_key(schema::game::moves)) return 0;
  const std::size_t size = 2 + std::size_t{static_cast<unsigned char>(rest[1])};
  return size <= longest_field ? size : 0;
}

MoveMemo::Field MoveMemo::field_at(std::string_view rest, std::size_t size) {
  return {masked_word<std::uint64_t>(rest, size, 0), masked_word<std::uint32_t>(rest, size, sizeof(std::uint64_t))};
}

// Where the field is, or else the empty place for it. The hash is Fibonacci's.
std::size_t MoveMemo::place_of(Field field) const {
  constexpr std::uint64_t golden = 0x9E3779B97F4A7C15;
  std::size_t place = (((field.head >> 8U) + field.tail) * golden) >> (64 - place_bits);
  while (known_[place].field != field && known_[place].field.head != 0) place = (place + 1) % known_.size();
  return place;
}

}  // namespace qalaa
