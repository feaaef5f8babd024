// The vocabulary of Haykal al-Hakim: The Castle. Clause numbers refer to docs/rules.md.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/enum_set.h"

namespace qalaa {

// A colour names a suit of cards, a castle, and the player who owns that castle.
enum class Colour : std::uint8_t { Blue, Yellow, Red, Green };
// The types of these lists are spelt out, because GCC 12 does not take a deduced array for a constant.
inline constexpr std::array<Colour, 4> all_colours{Colour::Blue, Colour::Yellow, Colour::Red, Colour::Green};
using ColourSet = EnumSet<Colour, std::uint8_t>;
inline constexpr ColourSet everybody{Colour::Blue, Colour::Yellow, Colour::Red, Colour::Green};

template <class T>
struct ByColour {
  std::array<T, all_colours.size()> values{};

  constexpr T& operator[](Colour colour) { return values[static_cast<std::size_t>(colour)]; }
  constexpr const T& operator[](Colour colour) const { return values[static_cast<std::size_t>(colour)]; }
  // Spelt out, because comparing the arrays would call memcmp.
  constexpr bool operator==(const ByColour& other) const {
    return values[0] == other.values[0] && values[1] == other.values[1] && values[2] == other.values[2] &&
           values[3] == other.values[3];
  }
};

// The colours in playing order; the first opens. With fewer than four players, those left in the box come last.
using Seating = std::array<Colour, all_colours.size()>;

constexpr ColourSet first_seats(const Seating& seating, int players) {
  ColourSet seated;
  for (const Colour colour : std::span(seating).first(static_cast<std::size_t>(players))) seated.insert(colour);
  return seated;
}

enum class Kind : std::uint8_t { Base, NaqshFoot, SafwFoot, KasrFoot, NaqshArm, SafwArm, KasrArm };
inline constexpr std::array all_kinds{Kind::Base,     Kind::NaqshFoot, Kind::SafwFoot, Kind::KasrFoot,
                                      Kind::NaqshArm, Kind::SafwArm,   Kind::KasrArm};
inline constexpr std::array<Kind, 4> every_castle_kind{Kind::Base, Kind::NaqshFoot, Kind::SafwFoot, Kind::KasrFoot};
inline constexpr std::array arm_kinds{Kind::NaqshArm, Kind::SafwArm, Kind::KasrArm};

constexpr bool is_arm(Kind kind) { return kind >= Kind::NaqshArm; }
// The arm and the foot that share a name, such as Safw. The Base is its own.
constexpr Kind foot_of(Kind kind) { return is_arm(kind) ? static_cast<Kind>(static_cast<int>(kind) - 3) : kind; }
constexpr Kind arm_like(Kind kind) {
  return is_arm(kind) || kind == Kind::Base ? kind : static_cast<Kind>(static_cast<int>(kind) + 3);
}

struct Card {
  Colour colour{};
  Kind kind{};

  constexpr bool operator==(const Card&) const = default;
};

// A hand or a layout as somebody wrote it down: any length, with gaps for unseen cards.
using RecordedCards = std::span<const std::optional<Card>>;

inline constexpr int most_copies = 3;
inline constexpr int largest_hand = 3 * most_copies;
inline constexpr int largest_castle = 7;

// A place in a castle's layout. The value is the number that players use.
enum class Slot : std::uint8_t { First = 1, Second, Third, Fourth, Fifth, Sixth, Seventh };
inline constexpr std::array<Slot, largest_castle> every_slot{Slot::First, Slot::Second, Slot::Third,  Slot::Fourth,
                                                             Slot::Fifth, Slot::Sixth,  Slot::Seventh};
using SlotSet = EnumSet<Slot, std::uint8_t>;

constexpr int number_of(Slot slot) { return static_cast<int>(slot); }

enum class Action : std::uint8_t { Attack, Defend, Truce, Accept, Refuse, Hit, Develop, Gift, Salam, Pass };
inline constexpr std::array all_actions{Action::Attack, Action::Defend,  Action::Truce, Action::Accept, Action::Refuse,
                                        Action::Hit,    Action::Develop, Action::Gift,  Action::Salam,  Action::Pass};

// The actions that use up a turn (2.1).
inline constexpr EnumSet<Action> turn_actions{Action::Attack, Action::Develop, Action::Gift, Action::Salam};
constexpr bool takes_turn(Action action) { return turn_actions.contains(action); }
constexpr bool is_reaction(Action action) { return action == Action::Defend || action == Action::Truce; }
constexpr bool is_answer(Action action) { return action == Action::Accept || action == Action::Refuse; }
constexpr bool plays_card(Action action) { return takes_turn(action) || is_reaction(action); }

// The kind of arm that an action needs (3.1, 4.1, 5.1, 6.1). A Salam takes any.
constexpr std::optional<Kind> kind_for(Action action) {
  switch (action) {
    case Action::Attack: return Kind::SafwArm;
    case Action::Defend: return Kind::KasrArm;
    case Action::Truce:
    case Action::Develop:
    case Action::Gift: return Kind::NaqshArm;
    default: return std::nullopt;
  }
}

// A move as a log holds it: legal or not, and with whatever the recorder left out missing.
struct Move {
  Colour player{};
  Action action{};
  std::optional<Card> card{};      // The card played; for a hit, the card destroyed.
  std::optional<Colour> castle{};  // The castle attacked, hit, developed or given to.
  std::optional<Slot> slot{};      // For a hit.

  constexpr bool operator==(const Move&) const = default;
};

// An attack or a gift with neither card nor castle could have gone anywhere, so it cannot be judged.
inline constexpr EnumSet<Action> need_target{Action::Attack, Action::Gift};
constexpr bool lacks_target(const Move& move) {
  return need_target.contains(move.action) && !move.card && !move.castle;
}

}  // namespace qalaa
