#pragma once

#include <cstdint>
#include <optional>

#include "engine/position.h"
#include "engine/random.h"

namespace qalaa {

// Some moves are legal only for a player without certain cards, which Hands cannot express: a hit under must_defend,
// a barred Salam. This remembers them, so that a deal or a later move which contradicts one can be ruled out.
class Hindsight {
 public:
  void note(const Outcome& outcome) {
    if (outcome.excuse) note(*outcome.excuse);
  }
  void note(const Lack& lack);

  // Whether some deal that fits these later hands makes all those moves legal.
  bool allows(const Hands& hands) const;

  // What became of the cards that were dealt to a player and never seen to leave.
  struct Unshown {
    ArmCounts held;
    ArmCounts discarded;
  };
  // One such deal. Any can be drawn, though not all equally often.
  std::optional<ByColour<Unshown>> draw(const Hands& hands, Random& random) const;
  // Whether it says only that players were without their own castle's Kasr arm. Such notes never bear on each other.
  bool is_simple() const { return is_simple_; }
  // How many cards had left the player's hand unseen when they first had to be without this arm.
  std::optional<int> unseen_before(Colour player, Arm arm) const;

  bool operator==(const Hindsight&) const = default;

 private:
  struct Notes {
    ArmSet arms;
    ArmCounts shown;                // Of each, by its first note.
    std::uint64_t gone_unseen = 0;  // Likewise, in four bits an arm.

    bool operator==(const Notes&) const = default;
  };

  ByColour<Notes> notes_{};
  bool is_simple_ = true;
};

}  // namespace qalaa
