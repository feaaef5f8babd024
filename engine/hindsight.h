#pragma once

#include <optional>

#include "engine/position.h"

namespace qalaa {

// Under must_defend, a hit says something that Hands cannot hold: that the victim was without the Kasr arm.
// This remembers it, so that a deal or a later move which contradicts it can be ruled out.
class Hindsight {
 public:
  // `hands` are those at the moment of the hit.
  void note_hit(const Position& position, const Attack& attack, const Hands& hands) {
    // The first hit is the strictest, since cards only leave a hand.
    if (position.obliges_defence(attack) && !at_hit_[attack.castle]) at_hit_[attack.castle] = hands[attack.castle];
  }

  // Whether some deal that fits these later hands makes every hit legal.
  bool allows(const Hands& hands) const {
    for (const Colour victim : all_colours) {
      if (at_hit_[victim] && hands.must_have_held(victim, arm_of({victim, Kind::KasrArm}), *at_hit_[victim]))
        return false;
    }
    return true;
  }

  // How many cards had left that player's hand unseen by their first such hit.
  std::optional<int> unseen_before_hit(Colour victim) const {
    return at_hit_[victim] ? std::optional<int>(at_hit_[victim]->gone_unseen) : std::nullopt;
  }

 private:
  ByColour<std::optional<Hand>> at_hit_{};
};

}  // namespace qalaa
