// Where every card of the deck is, as far as the record proves it.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "engine/position.h"

namespace qalaa {

// The cards in one place: those that are certainly there, and how many more there are.
class Pile {
 public:
  int operator[](Card card) const { return counts_[card.colour][static_cast<std::size_t>(card.kind)]; }
  int known() const;
  int unknown() const { return unknown_; }
  int size() const { return known() + unknown_; }

  void add(Card card, int copies) { counts_[card.colour][static_cast<std::size_t>(card.kind)] += copies; }
  void add_unknown(int cards) { unknown_ += cards; }

  bool operator==(const Pile&) const = default;

 private:
  ByColour<std::array<int, all_kinds.size()>> counts_{};
  int unknown_ = 0;
};

struct Whereabouts {
  ByColour<Pile> hands{};
  ByColour<Pile> castles{};
  ByColour<Pile> beside{};
  Pile arena{};
  Pile set_aside{};  // What the seated colours do not use (1.2).
  Pile box{};        // The colours that are not seated.

  // Not a place: the cards that are the unknown ones of the places above, in some order.
  Pile unplaced{};
};

// How many of this kind each colour has, used or not: the standard deck's, or more if the edition plays with more.
constexpr int deck_copies(Kind kind, const SetUp& set_up) {
  return std::max(set_up.copies(kind), kind == Kind::Base ? 1 : 2);
}

// For a position that a record has led to, however faulty. A card that a move cannot have played stays where it was.
Whereabouts whereabouts_of(const Position& position);

}  // namespace qalaa
