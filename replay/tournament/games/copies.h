// Two logs of one game: whether they agree, and all that they say between them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "engine/faults.h"
#include "replay/tournament/decisions/registry.h"

namespace qalaa {

// Leaving something out is no disagreement.
template <class Value>
bool may_be_same(const std::optional<Value>& one, const std::optional<Value>& other) {
  return !one || !other || one == other;
}
inline bool may_be_same(const Move& one, const Move& other) {
  // A hit that names no card took a hidden one, and so no development.
  const auto hits_arm = [](const Move& move) {
    return move.action == Action::Hit && move.card && is_arm(move.card->kind);
  };
  return one.player == other.player && one.action == other.action && hits_arm(one) == hits_arm(other) &&
         may_be_same(one.card, other.card) && may_be_same(one.castle, other.castle) &&
         may_be_same(one.slot, other.slot);
}

// A move that every log of the game must have: any but a pass or an answer that breaks no rule. Its obvious card and
// castle are filled in.
struct KeyMove {
  std::size_t number = 0;
  Move move{};
  Faults faults{};  // Those that do not rest on hidden cards.
  // Of a truce, once the log shows it. An answer by the wrong player is another answer.
  std::optional<std::pair<Action, Faults>> answer{};
  std::size_t answered_at = 0;  // The number of the move that shows it.
};
std::vector<KeyMove> key_moves_of(const Game& game);
// Of the player and action of each of those. 0 if it is too short to show, with no id, that two logs are one game.
std::size_t outline_hash(const Game& game);

// The first move of `one` at which they disagree, or 0 if it is the set-up or the result that they disagree on.
// Leaving something out, or stopping early, is no disagreement.
std::optional<std::size_t> first_disagreement(const Game& one, const Game& other, const Registry& registry);

// The same, or else the first move that has a finding only once the two are put together, as when the layout in one
// does not fit a hit in the other.
std::optional<std::size_t> first_conflict(const Game& one, const Game& other, const Registry& registry);

// Adds to the game what only the copy records of the same moves. They must agree.
void complete_from(const Game& copy, Game& game);

// Greatest for the log of a game that says most. Their content settles a tie, never their names.
using Fullness = std::tuple<bool, std::size_t, std::size_t, std::string>;
Fullness fullness_of(const Game& log, bool is_sound);

// For logs that have had their decisions applied one by one. Those of one id that agree become the fullest of them,
// with what the others add. A void one is dropped if its game has another.
std::vector<LogEntry> merge_copies(std::vector<LogEntry> logs, const Registry& registry);

// For logs that stream past, where there may be too many to keep: the same for whole copies of a game. With an id, a
// copy may record fewer cards. With none, short games may be alike by chance.
std::optional<std::size_t> identity_of(const Game& game);

}  // namespace qalaa
