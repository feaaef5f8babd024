// A short cut through the decoder for moves as serialisers write them. Which fields a move has cannot be
// predicted, so they are read without branching. Anything unusual is left to the decoder's general path.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>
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

// If `fields` starts with this one, takes it off and returns its value; otherwise returns 0.
constexpr std::uint8_t take_field(std::uint32_t field, std::uint64_t& fields, std::size_t& length) {
  const unsigned bytes = 2 * static_cast<unsigned>(static_cast<std::uint8_t>(fields) == wire::number_key(field));
  // With no such field, this shifts zeros in.
  const auto value = static_cast<std::uint8_t>((fields << 8U) >> (8 * bytes));
  fields >>= 8 * bytes;
  length += bytes;
  return value;
}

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
    const auto byte_at = [&](std::size_t place) { return static_cast<std::uint8_t>(bytes[at + place]); };
    std::uint64_t head = 0;
    std::memcpy(&head, &bytes[at], sizeof head);
    if ((head & key_bytes) != head_keys) break;

    std::uint64_t fields = 0;
    std::memcpy(&fields, &bytes[at + longest - sizeof fields], sizeof fields);
    fields >>= 16U;
    std::size_t length = shortest - 2;
    const std::uint8_t card = take_field(field::card, fields, length);
    const std::uint8_t castle = take_field(field::castle, fields, length);
    const std::uint8_t slot = take_field(field::slot, fields, length);
    const unsigned player = byte_at(3) - 1U;
    const unsigned action = byte_at(5) - 1U;
    // The next move's place comes from the bytes, so that the processor need not wait for these fields.
    const std::size_t next = at + 2 + byte_at(1);
    if (at + 2 + length != next || player >= all_colours.size() || action >= all_actions.size() ||
        castle > all_colours.size() || slot > all_slots.size() || cards_by_number[card].has_value() != (card != 0) ||
        ((need_target.bits() >> action) & static_cast<unsigned>((card | castle) == 0)) != 0)
      break;

    Move& move = moves.emplace_back().move;
    move.player = static_cast<Colour>(player);
    move.action = static_cast<Action>(action);
    move.card = cards_by_number[card];
    move.castle = colours_by_number[castle];
    move.slot = slots_by_number[slot];
    at = next;
  }
  return at;
}

}  // namespace qalaa
