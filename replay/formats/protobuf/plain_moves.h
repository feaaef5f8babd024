// A short cut through the decoder for moves as serialisers write them. Which fields a move has cannot be
// predicted, so they are read without branching. Anything unusual is left to the decoder's general path.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <utility>
#include <vector>

#include "replay/core/game.h"
#include "replay/formats/protobuf/schema.h"
#include "replay/formats/protobuf/wire.h"

namespace qalaa {

template <class Value>
constexpr auto table_of(std::optional<Value> (*from)(std::uint32_t)) {
  std::array<std::optional<Value>, 256> table{};
  for (std::uint32_t number = 0; number < table.size(); ++number) table[number] = from(number);
  return table;
}
inline constexpr auto cards_by_number = table_of(schema::card_from);
inline constexpr auto colours_by_number = table_of(schema::colour_from);
inline constexpr auto slots_by_number = table_of(schema::slot_from);

// For each set of the fields card, castle and slot: their keys in order, a byte apart, and the move's length.
inline constexpr auto plain_shapes = [] {
  std::array<std::uint64_t, 8> shapes{};
  for (unsigned fields = 0; fields < shapes.size(); ++fields) {
    std::uint64_t bytes = 0;
    for (unsigned field = 0; field < 3; ++field) {
      if (((fields >> field) & 1U) != 0)
        shapes[fields] |= std::uint64_t{wire::number_key(schema::move::card + field)}
                          << (8 * std::exchange(bytes, bytes + 2));
    }
    shapes[fields] |= (4 + bytes) << 8U;
  }
  return shapes;
}();

// Reads the sound moves at the start of a Game's remaining bytes that have a player, an action, and then at
// most a card, a castle and a slot, in that order and each in one byte. Returns how many bytes they took.
inline std::size_t read_plain_moves(std::string_view bytes, std::vector<LoggedMove>& moves) {
  namespace field = schema::move;
  using wire::number_key;
  constexpr std::size_t longest = 12;
  constexpr std::size_t shortest = 6;
  constexpr std::uint64_t key_bytes = 0x00FF00FF00FF;
  constexpr std::uint64_t head_keys = wire::bytes_key(schema::game::moves) | (number_key(field::player) << 16U) |
                                      (std::uint64_t{number_key(field::action)} << 32U);
  if (std::endian::native != std::endian::little || moves.size() + (bytes.size() / shortest) > max_game_moves) return 0;

  std::size_t at = 0;
  while (at + longest <= bytes.size()) {
    std::uint64_t head = 0;
    std::uint64_t tail = 0;
    std::memcpy(&head, &bytes[at], sizeof head);
    std::memcpy(&tail, &bytes[at + longest - sizeof tail], sizeof tail);
    const auto byte_of = [](std::uint64_t word, unsigned place) {
      return static_cast<std::uint8_t>(word >> (8 * place));
    };
    const std::uint64_t length = byte_of(head, 1);
    tail = (tail >> 16U) & ((std::uint64_t{1} << (8 * ((length - 4) % 8))) - 1);

    // A key is eight times its field's number, so shifting by it puts the value in that field's byte.
    std::uint64_t values = 0;
    unsigned fields = 0;
    for (const unsigned pair : {0U, 2U, 4U}) {
      values |= std::uint64_t{byte_of(tail, pair + 1)} << (byte_of(tail, pair) % 64U);
      fields |= 1U << (byte_of(tail, pair) / 8U);
    }
    if ((head & key_bytes) != head_keys ||
        ((tail & key_bytes) | (length << 8U)) != plain_shapes[(fields >> field::card) % plain_shapes.size()])
      break;

    const unsigned player = byte_of(head, 3) - 1U;
    const unsigned action = byte_of(head, 5) - 1U;
    const std::uint8_t card = byte_of(values, field::card);
    const std::uint8_t castle = byte_of(values, field::castle);
    const std::uint8_t slot = byte_of(values, field::slot);
    if (player >= all_colours.size() || action >= all_actions.size() || castle > all_colours.size() ||
        slot > all_slots.size() || cards_by_number[card].has_value() != (card != 0) ||
        ((need_target.bits() >> action) & static_cast<unsigned>((card | castle) == 0)) != 0)
      break;

    Move& move = moves.emplace_back().move;
    move.player = static_cast<Colour>(player);
    move.action = static_cast<Action>(action);
    move.card = cards_by_number[card];
    move.castle = colours_by_number[castle];
    move.slot = slots_by_number[slot];
    at += 2 + length;
  }
  return at;
}

}  // namespace qalaa
