// Why each finding is one, as typed facts. Only what is going to be shown needs explaining.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "engine/clauses.h"
#include "engine/deal.h"
#include "replay/core/settings.h"
#include "replay/verifier/judgement.h"
#include "replay/verifier/timeline.h"

namespace qalaa {

struct TurnFacts {
  ColourSet due{};
  bool turn_was_lost = false;  // The player who moved owed a turn for a reaction.
};

struct CardFacts {
  Card played{};
  Kind needed_kind{};
  std::optional<Colour> needed_colour{};
};

struct NotHeldFacts {
  enum class Reason : std::uint8_t {
    NeverInAHand,
    NotInTheDeck,
    NoneOfTheKind,     // Any colour would do, and the player can hold none.
    CopiesElsewhere,   // All its copies are accounted for.
    HandAccountedFor,  // The player's cards are, and this is not among them.
  };
  struct Copy {
    Colour holder{};
    std::size_t move = 0;  // Where it was shown, or 0 for a recorded hand.
  };

  Reason reason{};
  Card card{};
  bool inferred = false;  // The log gives no card, and this is the one that the move needs.
  std::vector<Copy> copies{};
};

// For the findings about who may react, answer or hit.
struct AttackFacts {
  Attack attack{};
  AttackState state{};
};

struct MissingHitFacts {
  Attack attack{};
  std::size_t next_turn = 0;  // 0 if the log ends there.
  std::size_t late_hit = 0;   // 0 if it never came.
};

struct NotInCastleFacts {
  Miss reason{};
  std::optional<Kind> in_slot{};
};

struct RefusalFacts {
  std::size_t offer = 0;  // The move whose truce was refused.
  bool recorded = false;  // Otherwise the move after the offer implied the refusal.
};

struct HouseRuleFacts {
  HouseRule rule{};
  std::vector<int> counts{};  // For each of its tests, before the move.
};

struct ScoreFacts {
  int claimed = 0;
  PossibleScores possible{};
};

using Facts = std::variant<std::monostate, DealFault, TurnFacts, CardFacts, NotHeldFacts, AttackFacts, MissingHitFacts,
                           NotInCastleFacts, RefusalFacts, HouseRuleFacts, ScoreFacts>;

struct Explanation {
  Finding finding{};
  Clause clause{};                         // With this finding's own basis.
  std::optional<RuleChange> allowed_by{};  // One change that would make the move legal.
  std::vector<std::size_t> rests_on{};     // The other moves that prove it, in order.
  Facts facts{};
};

// One for each of the judgement's findings. The timeline is of the same game and rules.
std::vector<Explanation> explain(const Game& game, const Timeline& timeline, const Judgement& judgement);

}  // namespace qalaa
