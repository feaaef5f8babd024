#pragma once

#include <bit>
#include <cstdint>

#include "engine/types.h"

namespace qalaa {

// Whose turn it is (2.1, 2.3). In a legal game that is one player. After a slip the table may go on in
// several ways, and all of them stay open here until a turn rules them out, so that a slip is found once.
// `holders` is always the set of players who have cards.
class TurnOrder {
 public:
  explicit TurnOrder(const Seating& seating);

  // The next colour round the table. One that is not seated has no cards, and is skipped like any empty hand.
  Colour after(Colour player) const { return after_[player]; }
  // The players who may take the next turn.
  ColourSet due(ColourSet holders) const;
  // Where the search for the next player starts, before empty hands and lost turns are skipped.
  ColourSet starts() const { return starts_; }
  // The turns that a player is sure to have to sit out.
  int turns_owed(Colour player) const { return debts_[starts_.front()].least[player]; }

  // Records a turn by a holder, and returns whether it was theirs.
  bool take(Colour player, ColourSet holders) {
    const Colour start = starts_.front();
    if (starts_ != ColourSet{start} || !debts_[start].none() || first_holder(start, holders) != player) {
      return take_in_general(player, holders);
    }
    starts_ = {after_[player]};
    passed_ = {};
    return true;
  }
  // Records a turn by a player with no cards. Play may go on from them, or as if they had not moved.
  void take_without_cards(Colour player);
  // Records a pass between attacks, and returns whether it gave up a turn.
  bool pass(Colour player, ColourSet holders);

  void lose_turn(Colour player);
  // For a faulty reaction, which the table may or may not have charged.
  void maybe_lose_turn(Colour player);

  bool operator==(const TurnOrder&) const = default;

 private:
  // The turns that each player has to sit out: a range, since a slip leaves it in doubt.
  struct Debts {
    ByColour<std::uint8_t> least{};
    ByColour<std::uint8_t> most{};

    bool none() const { return std::bit_cast<std::uint64_t>(*this) == 0; }
    bool operator==(const Debts&) const = default;
  };

  Colour first_holder(Colour seat, ColourSet holders) const {
    while (!holders.contains(seat)) seat = after_[seat];
    return seat;
  }
  bool take_in_general(Colour player, ColourSet holders);
  bool reaches(Colour start, Colour player, ColourSet holders, Debts& debts) const;
  Debts debts_if_skipped_to(Colour start, Colour player) const;
  void forget_continuations();
  void allow(Colour start, const Debts& debts);

  ByColour<Colour> after_{};
  ByColour<Debts> debts_{};  // For each of starts_; otherwise zero.
  ColourSet starts_{};
  ColourSet passed_{};  // Those who gave up a turn since the last one taken, and may yet play it.
};

}  // namespace qalaa
