#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/rules.h"
#include "engine/static_vector.h"
#include "engine/types.h"

namespace qalaa {

// The scores that a castle may have, in rising order; one, when the record settles it.
using PossibleScores = StaticVector<int, 5>;

// What the record proves about one castle: its five hidden cards, and the Naqsh arms beside it.
// Hits take different cards, so their order never matters and counting them is exact.
class Castle {
 public:
  // A castle whose layout nobody recorded.
  Castle() = default;
  // Nothing, if the cards cannot be that colour's five (1.3). No cards at all is an unrecorded layout.
  static std::optional<Castle> laid_out(Colour colour, RecordedCards cards);

  // Whether some layout has such a card standing. What is not given may be anything.
  bool may_lose(std::optional<Kind> kind, std::optional<Slot> slot) const { return Castle(*this).lose(kind, slot); }
  // Destroys such a card, or returns false and changes nothing if no layout has one standing.
  bool lose(std::optional<Kind> kind, std::optional<Slot> slot);

  void add_development(Colour card_colour) { ++developments_[card_colour]; }
  // Returns false if no Naqsh arm of that colour lies here.
  bool lose_development(Colour card_colour);
  // Only a faulty move leaves an arm of another colour beside a castle.
  int developments(Colour card_colour) const { return developments_[card_colour]; }
  int developments() const;

  // The kind that the record names for a slot, standing or not.
  std::optional<Kind> kind_in(Slot slot) const;
  // The slots that hits have named. Other hits took slots that the record does not give.
  SlotSet slots_hit() const { return slots_hit_; }
  // How many of the five are gone, and how many of those the record names as this kind.
  int cards_lost() const { return cards_lost_; }
  int named_lost(Kind kind) const {
    return (slots_of_[index(kind)] & slots_hit_).size() + lost_without_slot_[index(kind)];
  }

  PossibleScores scores(const Points& points) const;

  bool operator==(const Castle&) const = default;

 private:
  using KindCounts = std::array<int, castle_kinds.size()>;

  static constexpr std::size_t index(Kind kind) { return static_cast<std::size_t>(kind); }

  bool has_layout_losing_at_most(const KindCounts& lost) const;

  ByColour<std::uint16_t> developments_{};
  std::array<SlotSet, castle_kinds.size()> slots_of_{};
  std::array<std::uint8_t, castle_kinds.size()> lost_without_slot_{};
  SlotSet slots_hit_{};
  std::uint8_t cards_lost_ = 0;
};

}  // namespace qalaa
