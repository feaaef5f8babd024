// What one game is worth to its players, or why it is worth nothing yet.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "replay/tournament/decisions/registry.h"
#include "replay/verifier/judgement.h"

namespace qalaa {

enum class Status : std::uint8_t {
  Counted,
  Void,
  Illegal,
  Unfinished,
  Unreadable,
  Conflict,
  UnknownScore,
  ImpossibleScore,  // It would count by its claimed result, which no game can give.
  UnknownPlace,     // A tie-break rests on cards that were not recorded.
  // Only where there is a list of players and a seating.
  Missing,
  UnknownPlayer,
  WrongPlayers,
  NotSeated,
  StaleDecision,
};

std::string_view code_of(Status status);
constexpr bool is_sound(Status status) { return status != Status::Void && status != Status::Unreadable; }
constexpr bool is_pending(Status status) { return status != Status::Counted && status != Status::Void; }

// The places that a player shares, of which the first is ahead + 1.
struct Placing {
  std::uint8_t ahead = 0;
  std::uint8_t level = 1;
};

struct Appraisal {
  Status status = Status::Counted;
  bool finished = false;  // Its log has every card played.
  bool has_findings = false;
  bool misseated = false;     // Its players are not the seating's, whatever else keeps it from counting.
  bool bare = false;          // Its log has a result and no moves.
  bool unverified = false;    // No whole record of the moves bears its scores out.
  bool unplayed = false;      // A forfeit kept it from being played.
  bool tie_unbroken = false;  // It counts, with places shared for want of the cards that a tie-break needs.
  ColourSet forfeited{};
  ByColour<std::optional<int>> scores{};  // With a claimed score standing in for an unknown one.
  // These mean something only if it counts.
  ColourSet winners{};
  ColourSet scored_by_claim{};  // Hidden cards leave their scores open, so their claims cannot be checked.
  ColourSet placed_by_claim{};  // Those of them whose claims decide a place.
  ByColour<Placing> places{};
};

// The entry has had the decisions applied, and has the rules that judge it. With no file, it stands for a seated
// table that has no log.
Appraisal appraise(const LogEntry& entry, const Registry& registry);

// What the record gives a player: the score of its moves, or the claim that stands in for that.
std::optional<int> recorded_score(Colour player, const Game& game, const Judgement& judgement);

// A count that fits the moves as recorded says nothing of a castle that the arbiter has since changed.
bool is_claim_outdated(Colour player, const Game& game, const Judgement& as_recorded, const Judgement& now);

// Whether some legal game by these rules could leave a player with this score.
bool is_reachable_score(int score, const Rules& rules);

}  // namespace qalaa
