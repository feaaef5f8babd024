// The one mapping between the enums of proto/game_log.proto and the engine's.
#pragma once

#include <cstdint>
#include <optional>
#include "engine/types.h"

namespace qalaa::schema {

constexpr std::uint32_t number_for(Colour colour) { return static_cast<std::uint32_t>(colour) + 1; }
constexpr std::uint32_t number_for(Action action) { return static_cast<std::uint32_t>(action) + 1; }
constexpr std::uint32_t number_for(Card card) {
  return (10 * number_for(card.colour)) + static_cast<std::uint32_t>(card.kind) + 1;
}
template <class Value>
constexpr std::uint32_t number_for(const std::optional<Value>& value) {
  return value ? number_for(*value) : 0;
}

// Each gives nothing for 0, and for a number that the schema does not have.
constexpr std::optional<Colour> colour_from(std::uint32_t number) {
  return number - 1 < all_colours.size() ? std::optional(static_cast<Colour>(number - 1)) : std::nullopt;
}
constexpr std::optional<Action> action_from(std::uint32_t number) {
  return number - 1 < all_actions.size() ? std::optional(static_cast<Action>(number - 1)) : std::nullopt;
}
constexpr std::optional<Card> card_from(std::uint32_t number) {
  const std::optional<Colour> colour = colour_from(number / 10);
  const std::uint32_t kind = (number % 10) - 1;
  return colour && kind < all_kinds.size() ? std::optional(Card{*colour, static_cast<Kind>(kind)}) : std::nullopt;
}

}  // namespace qalaa::schema
