// What one game is worth to its players, or why it is worth nothing yet.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "replay/tournament/decisions.h"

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
};

std::string_view code_of(Status status);
constexpr bool is_pending(Status status) { return status != Status::Counted && status != Status::Void; }

// The places that a player shares, of which the first is ahead + 1.
struct Placing {
  std::uint8_t ahead = 0;
  std::uint8_t level = 1;
};

// How far below and above a claimed score the true one may be.
struct Leeway {
  std::uint16_t below = 0;
  std::uint16_t above = 0;
};

struct Appraisal {
  Status status = Status::Counted;
  bool finished = false;  // Its log has every card played.
  bool has_findings = false;
  bool unverified = false;    // Its scores are the table's word, since its log stops early or has no move.
  bool tie_unbroken = false;  // It counts, with places shared for want of the cards that a tie-break needs.
  ColourSet forfeited{};
  ByColour<std::optional<int>> scores{};  // With a claimed score standing in for an unknown one.
  ByColour<std::uint16_t> fouls{};
  // These mean something only if it counts.
  ColourSet winners{};
  ColourSet placed_by_claim{};  // Their claims cannot be checked, and decide a place.
  ByColour<Placing> places{};
  ByColour<Leeway> leeway{};
};

// The entry has had the decisions applied, and has the rules that judge it. With no file, it stands for a seated
// table that has no log.
Appraisal appraise(const LogEntry& entry, const Decisions& decisions);

// Whether some legal game by these rules could leave a player with this score.
bool is_reachable_score(int score, const Rules& rules);

}  // namespace qalaa
