#pragma once

#include <optional>
#include <vector>

#include "engine/position.h"

namespace qalaa {

// The hidden cards that a changed game has taken so far, to tell whether a later hit is sure to find its own.
class TakenCards {
 public:
  // `end` is that of the game as played, which knows most of the layouts. It must outlive this.
  explicit TakenCards(const Position& end) : end_(&end) {}

  // Every hit given to this class must name its castle.
  void add(const Move& hit, bool as_played);
  bool may_be_gone(const Move& hit) const;
  // Whether the record proves that a new hit's card stands, and lies where the hit says.
  bool surely_stands(const Move& hit, const Castle& now) const;
  // Whether the game as played shows another card in that slot, or every such card in other slots.
  bool contradicts(const Move& hit) const;
  // The hit, with the card that its slot is known to hold.
  Move with_known_card(Move hit) const;
  ColourSet hit_otherwise() const;

 private:
  struct Taken {
    Move hit;
    bool as_played = false;
  };

  const Position* end_;
  ByColour<std::vector<Taken>> taken_{};
};

}  // namespace qalaa
