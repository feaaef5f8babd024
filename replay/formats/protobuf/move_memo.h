#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "replay/core/game.h"

namespace qalaa {

// A million games have only a few hundred different moves between them, and the same bytes are always the same
// move. This remembers what the decoder made of each, so the quick path has no reading of its own to get wrong.
// `rest` is a Game's bytes from the start of one of its fields.
class MoveMemo {
 public:
  // Adds the moves that it knows at the start of `rest`, and returns how many bytes they took.
  std::size_t recall(std::string_view rest, std::vector<LoggedMove>& moves) const;
  // The first `size` bytes are the field of this move, and say nothing else.
  void learn(std::string_view rest, std::size_t size, const Move& move);

 private:
  // A field of up to twelve bytes, padded with zeros: enough for a player, an action, a card, a castle and a slot.
  struct Field {
    std::uint64_t head = 0;
    std::uint32_t tail = 0;

    bool operator==(const Field&) const = default;
  };
  struct Known {
    [[no_unique_address]] Field field{};
    Move move{};
  };

  static std::size_t short_move_size(std::string_view rest);
  static Field field_at(std::string_view rest, std::size_t size);
  std::size_t place_of(Field field) const;

  static constexpr unsigned place_bits = 12;
  std::array<Known, std::size_t{1} << place_bits> known_{};
  std::size_t count_ = 0;
};

}  // namespace qalaa
