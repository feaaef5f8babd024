#pragma once

#include <optional>
#include <vector>

#include "replay/verifier/timeline.h"

namespace qalaa {

// The hidden cards that a changed game has taken so far, to tell whether a later hit is sure to find its own.
class TakenCards {
 public:
  // The timeline is that of the game as played, whose end knows most of the layouts. It must outlive this.
  explicit TakenCards(const Timeline& played) : played_(&played) {}

  // Notes a move of the changed game, if it hits a hidden card. `origin` is its place in the log, or 0 if it is new.
  void add(const Move& move, const Position& before, std::size_t origin);
  // These hits must name their castle.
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
    std::size_t origin = 0;  // 0 unless it is as it was played.
  };

  const Timeline* played_;
  ByColour<std::vector<Taken>> taken_{};
};

}  // namespace qalaa
