// The numbers of proto/game_log.proto's fields.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "replay/core/schema_numbers.h"

namespace qalaa::schema {

inline constexpr std::uint32_t format_version = 1;

namespace log {
inline constexpr std::uint32_t games = 1;
inline constexpr char games_key = '\x0A';  // The byte before each game's length.
}  // namespace log
namespace game {
inline constexpr std::uint32_t version = 2, id = 3, seats = 4, moves = 5, result = 6, rules = 7, event = 8, round = 9,
                               table = 10, date = 11, colour_names = 12, tags = 13, last = tags;
}
namespace seat {
inline constexpr std::uint32_t colour = 1, name = 2, hand = 3, castle = 4, last = castle;
}
namespace move {
inline constexpr std::uint32_t player = 1, action = 2, card = 3, castle = 4, slot = 5, note = 6, unix_millis = 7,
                               last = unix_millis;
}
namespace score {
inline constexpr std::uint32_t player = 1, points = 2, last = points;
}
namespace tag {
inline constexpr std::uint32_t key = 1, value = 2, last = value;
}
// The fields of Rules are in all_settings().

// Nothing for 0, and for a slot that no castle has.
constexpr std::optional<Slot> slot_from(std::uint32_t number) {
  return number - 1 < every_slot.size() ? std::optional(static_cast<Slot>(number)) : std::nullopt;
}

// Cards by look-up, for the numbers that take one byte, as all sound ones do.
template <class Function>
constexpr auto table_of(Function function) {
  std::array<decltype(function(0)), 256> table{};
  for (std::uint32_t number = 0; number < table.size(); ++number) table[number] = function(number);
  return table;
}
inline constexpr auto cards_by_byte = table_of(card_from);
inline constexpr auto is_card_or_none =
    table_of([](std::uint32_t number) { return number == 0 || card_from(number).has_value(); });

}  // namespace qalaa::schema
