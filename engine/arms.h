// The twelve different cards that can be in a hand, and sets and counts of them.
#pragma once

#include <cstdint>

#include "engine/enum_set.h"
#include "engine/rules.h"
#include "engine/static_vector.h"
#include "engine/types.h"

namespace qalaa {

// The value is the arm's bit position in ArmCounts, which gives each arm two bits.
enum class Arm : std::uint8_t {};
using ArmSet = EnumSet<Arm>;
inline constexpr ArmSet all_arms = ArmSet::from_bits(0x555555);

// `card` must be an arm.
constexpr Arm arm_of(Card card) {
  const int kind = static_cast<int>(card.kind) - static_cast<int>(Kind::NaqshArm);
  return static_cast<Arm>((8 * kind) + (2 * static_cast<int>(card.colour)));
}

constexpr Card card_of(Arm arm) {
  const int position = static_cast<int>(arm);
  return {static_cast<Colour>(position % 8 / 2), static_cast<Kind>((position / 8) + static_cast<int>(Kind::NaqshArm))};
}

// The arms of one kind, in every colour.
constexpr ArmSet arms_of(Kind kind) {
  return ArmSet::from_bits(0x55U << static_cast<unsigned>(arm_of({Colour{}, kind})));
}

// How many of each arm, from none to three.
class ArmCounts {
 public:
  // The arms that are dealt when these colours are seated.
  static constexpr ArmCounts dealt_in(const SetUp& set_up, ColourSet seated) {
    std::uint32_t one_of_each_colour = 0;
    for (const Colour colour : seated)
      one_of_each_colour |= 1U << static_cast<unsigned>(arm_of({colour, Kind::NaqshArm}));
    ArmCounts deck;
    for (const Kind kind : arm_kinds) {
      deck.bits_ |= (one_of_each_colour * static_cast<std::uint32_t>(set_up.copies(kind)))
                    << static_cast<unsigned>(arm_of({Colour{}, kind}));
    }
    return deck;
  }

  constexpr int operator[](Arm arm) const { return static_cast<int>((bits_ >> static_cast<unsigned>(arm)) & 3U); }
  constexpr std::uint32_t bits() const { return bits_; }
  constexpr ArmSet present() const { return ArmSet::from_bits(bits_ | (bits_ >> 1U)) & all_arms; }
  constexpr void add(Arm arm) { bits_ += 1U << static_cast<unsigned>(arm); }
  constexpr void remove(Arm arm) { bits_ -= 1U << static_cast<unsigned>(arm); }
  // No count may leave its range.
  constexpr ArmCounts operator+(ArmCounts other) const {
    other.bits_ += bits_;
    return other;
  }
  constexpr ArmCounts operator-(ArmCounts other) const {
    other.bits_ = bits_ - other.bits_;
    return other;
  }
  constexpr int total() const {
    // Sums of two counts, of four, and then of all.
    const std::uint32_t twos = (bits_ & 0x33333333U) + ((bits_ >> 2U) & 0x33333333U);
    return static_cast<int>((((twos + (twos >> 4U)) & 0x0F0F0F0FU) * 0x01010101U) >> 24U);
  }
  constexpr bool operator==(const ArmCounts&) const = default;

 private:
  std::uint32_t bits_ = 0;
};

using Arms = StaticVector<Arm, all_colours.size() * largest_hand>;

// Each arm as many times as it is counted.
constexpr Arms listed(ArmCounts counts) {
  Arms arms;
  for (const Arm arm : counts.present()) {
    for (int copy = 0; copy < counts[arm]; ++copy) arms.push_back(arm);
  }
  return arms;
}

}  // namespace qalaa
