// How a game would have gone with some moves changed, if everybody else played as they did.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <tl/expected.hpp>
#include <vector>

#include "replay/formats/sheet/move_text.h"
#include "replay/verifier/timeline.h"

namespace qalaa {

// By a move's place in the game, from 1: what is played instead, or nothing if it is taken out.
using MoveChanges = std::map<std::size_t, std::optional<TypedMove>>;

// Something that the log does not prove, and that the changed game had to take for granted.
struct Assumption {
  enum class Type : std::uint8_t {
    FaceDown,      // A turn that is taken out still uses a card.
    Dropped,       // It answered something that is no longer there.
    Withdrawn,     // An attack whose hit is taken out goes too.
    Accepted,      // A truce is left with no answer.
    Unstopped,     // An attack is left open, and hits an unknown card.
    CardGone,      // A later hit may find its card gone, and takes an unknown one.
    CardHeld,      // The player held the card of the new move.
    ArmHeld,       // The same where any colour will do, and the move names none.
    CardStood,     // The card of the new hit was there to be hit.
    SpareCards,    // Cards that are left over go face down.
    FewerSalams,   // A player who is a card short has one Salam fewer.
    TurnsShift,    // Some turns come in another order.
    ScoreAwarded,  // The arbiter's score stands in both games.
    Overruled,     // The arbiter's result or forfeit stands over both.
    // After any of these, what would have happened cannot be told.
    Unplayable,    // A later move could not have been made.
    Contradicted,  // The rest of the log shows that the card was not there.
    AwardInDoubt,  // The change alters a castle whose score the arbiter set.
  };

  Type type{};
  std::size_t place = 0;  // Of the move concerned in the game as played, or 0.
  Move move{};            // For its player, card and castle.

  bool leaves_doubt() const { return type >= Type::Unplayable; }
};

struct ChangedGame {
  struct Played {
    Move move{};
    std::size_t origin = 0;  // The place of the move that it is, or stands in for; 0 if it is new.
  };

  std::vector<Played> moves{};
  std::map<std::size_t, std::optional<Move>> changes{};  // As they were understood.
  std::vector<Assumption> assumptions{};
  ColourSet hit_otherwise{};  // The castles that may lose other hidden cards than they did.

  bool assumes(Assumption::Type type) const { return std::ranges::count(assumptions, type, &Assumption::type) > 0; }
};

// A replacement that could not have been played.
struct ImpossibleMove {
  std::size_t place = 0;
  Faults faults{};
};

// No changed move may be one that the arbiter struck.
tl::expected<ChangedGame, ImpossibleMove> changed_game(const MoveChanges& changes, const Game& game,
                                                       const Timeline& timeline);

}  // namespace qalaa
