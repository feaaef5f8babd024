#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/rules.h"
#include "engine/static_vector.h"
#include "engine/types.h"

namespace qalaa {

// The most ways in which unseen hits can leave a castle: under base_falls_last, any part of three pairs of feet, or
// nothing.
inline constexpr std::size_t most_remains = 28;

// The scores that a castle may have, in rising order; one, when the record settles it.
using PossibleScores = StaticVector<int, most_remains>;

// How many cards of each kind stand in a castle.
struct Remains {
  std::array<std::uint8_t, every_castle_kind.size()> counts{};

  constexpr std::uint8_t& operator[](Kind kind) { return counts[static_cast<std::size_t>(kind)]; }
  constexpr int operator[](Kind kind) const { return counts[static_cast<std::size_t>(kind)]; }
  constexpr int size() const { return counts[0] + counts[1] + counts[2] + counts[3]; }
  constexpr int score(const Points& points) const {
    return (counts[0] * points.base) + (counts[1] * points.naqsh) + (counts[2] * points.safw) +
           (counts[3] * points.kasr);
  }
  constexpr bool operator==(const Remains&) const = default;
};

// What the record proves about one castle: its hidden cards, and the Naqsh arms beside it.
// Hits take different cards, so their order never matters and counting them is exact.
// Under base_falls_last, a hit that names no card may have destroyed nothing.
class Castle {
 public:
  // A castle whose layout nobody recorded: the standard game's, or an edition's.
  Castle() : Castle(SetUp{}) {}
  explicit Castle(const SetUp& set_up) {
    for (const Kind kind : every_castle_kind) whole_[kind] = static_cast<std::uint8_t>(set_up.copies(kind));
    spared_ = whole_;
  }
  // Nothing, if the cards cannot be that colour's castle (1.3). No cards at all is an unrecorded layout.
  static std::optional<Castle> laid_out(Colour colour, RecordedCards cards, const SetUp& set_up = {});
  // The same for a castle that is still as it was constructed. Returns false and changes nothing if they cannot.
  bool lay_out(Colour colour, RecordedCards cards);

  // Puts a castle whose Base has not been hit under base_falls_last. Position does this for its own.
  void let_base_fall_last();

  // Whether some layout has such a card standing. What is not given may be anything.
  bool may_lose(std::optional<Kind> kind, std::optional<Slot> slot) const { return Castle(*this).lose(kind, slot); }
  // Takes a hit on such a card, or returns false and changes nothing if no layout has one standing.
  bool lose(std::optional<Kind> kind, std::optional<Slot> slot);

  void add_development(Colour card_colour) { ++developments_[card_colour]; }
  // Returns false if no Naqsh arm of that colour lies here.
  bool lose_development(Colour card_colour);
  // Only a faulty move leaves an arm of another colour beside a castle.
  int developments(Colour card_colour) const { return developments_[card_colour]; }
  int developments() const;

  // The cards that it was built of.
  const Remains& whole() const { return whole_; }
  bool is_built_with(Kind kind) const { return !is_arm(kind) && whole_[kind] > 0; }
  // The kind that the record names for a slot, standing or not.
  std::optional<Kind> kind_in(Slot slot) const;
  // The slots that hits have named. Other hits took slots that the record does not give.
  SlotSet slots_hit() const { return slots_hit_; }
  // Under base_falls_last, the hits that may have found the Base and destroyed nothing: by slot, and those with none.
  SlotSet doubtful_slots() const { return doubtful_slots_; }
  int doubtful_hits() const { return doubtful_hits_; }
  // How many of its hidden cards are gone without doubt, and how many of those the record names as this kind.
  int cards_lost() const { return cards_lost_; }
  int cards_standing() const { return whole_.size() - cards_lost_; }
  int named_lost(Kind kind) const { return whole_[kind] - spared_[kind]; }

  // Everything that the record lets be standing.
  StaticVector<Remains, most_remains> remains() const {
    StaticVector<Remains, most_remains> all;
    if (base_falls_last_) {
      add_remains_around_base(all);
    } else if (spared_.size() == cards_standing()) {
      all.push_back(spared_);
    } else {
      add_remains(spared_, 0, all);
    }
    return all;
  }
  // For the cards in and beside it. scores_of() in scoring.h adds what an edition lets its player earn or lose.
  PossibleScores scores(const Points& points) const;

  bool operator==(const Castle&) const = default;

 private:
  static constexpr std::size_t index(Kind kind) { return static_cast<std::size_t>(kind); }

  bool lose_base_last(std::optional<Kind> kind, std::optional<Slot> slot);
  bool note_hit_around_base(std::optional<Kind> kind, std::optional<Slot> slot);
  std::optional<Castle> with_base_in(Slot slot) const;
  void add_remains_around_base(StaticVector<Remains, most_remains>& all) const;
  bool lose_in_general(std::optional<Kind> kind, std::optional<Slot> slot);
  bool has_layout_keeping(const Remains& kept) const;
  void add_remains(Remains kept, std::size_t first_kind, StaticVector<Remains, most_remains>& all) const;

  ByColour<std::uint16_t> developments_{};
  Remains whole_{};
  Remains spared_{};  // All but the cards that the record names as lost.
  std::array<SlotSet, every_castle_kind.size()> slots_of_{};
  SlotSet slots_hit_{};
  std::uint8_t cards_lost_ = 0;

  bool base_falls_last_ = false;
  SlotSet doubtful_slots_{};
  std::uint8_t doubtful_hits_ = 0;
  SlotSet lone_base_slots_{};  // Where the Base may be standing alone.
  bool may_be_razed_ = false;
};

inline ByColour<Castle> unknown_castles(const SetUp& set_up) {
  const Castle castle(set_up);
  return {{castle, castle, castle, castle}};
}

// Adds a score in its place, unless it is there.
void include_score(PossibleScores& scores, int score);

}  // namespace qalaa
