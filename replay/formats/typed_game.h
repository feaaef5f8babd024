// What the readers of score sheets and spreadsheets share: the limits of a game, and its errors.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>

#include "replay/core/fit.h"
#include "replay/formats/journal/fingerprint.h"
#include "replay/formats/reader.h"
#include "replay/formats/sheet/draft.h"

namespace qalaa {

// Counts a game's lines as they are gathered, so that memory stays bounded.
class GameSize {
 public:
  // Returns false once the game is past a limit, and only then asks for the place.
  template <class Where>
  bool admit(std::size_t bytes, Where place) {
    // Room for the lines that are not moves.
    constexpr std::size_t most_lines = max_game_moves + 1000;
    if (excess_) return false;
    bytes_ += bytes;
    if (bytes_ > max_game_bytes) excess_ = past_limit("limit.game-bytes"_msg, place());
    if (++lines_ > most_lines)
      excess_ = Problem{"limit.game-moves"_msg, {{"most", max_game_moves}}, place(), {}, ProblemKind::Limit};
    return !excess_;
  }
  const std::optional<Problem>& excess() const { return excess_; }

 private:
  std::size_t bytes_ = 0;
  std::size_t lines_ = 0;
  std::optional<Problem> excess_;
};

// A step of drafting that was refused becomes an error of the entry, at the draft's place.
inline void note_error(const Draft& draft, LogEntry& entry, const Result<>& step) {
  if (step) return;
  const Problem& problem = step.error();
  const bool repeats_limit =
      problem.kind == ProblemKind::Limit && !entry.readable() && entry.errors.back().kind == ProblemKind::Limit;
  if (!repeats_limit) entry.errors.push_back({problem.id, problem.args, draft.place(), {}, problem.kind});
}

inline void hand_over(Draft& draft, LogEntry& entry) {
  draft.move_to(entry.place);
  // Two or three seats are a whole game under other rules, unless a move shows that one is missing.
  const auto is_unseated = [&draft](const LoggedMove& logged) { return !draft.is_seated(logged.move.player); };
  if (entry.readable() && (draft.seats() == 1 || std::ranges::any_of(draft.game().moves, is_unseated)))
    note_error(draft, entry, draft.has_all_seats());
  if (entry.readable()) draft.close_seats();
  if (entry.readable() && draft.seats() == 0 && !draft.game().moves.empty())
    draft.warn("draft.default-seats"_msg, {}, ProblemKind::Assumed);
  for (Problem& warning : draft.take_warnings()) {
    if (entry.readable() || warning.kind != ProblemKind::KnockOn) entry.warnings.push_back(std::move(warning));
  }
  std::ranges::stable_sort(entry.errors, {}, [](const Problem& problem) { return problem.place.line; });
  if (const std::optional<Game> written = draft.as_written()) entry.recorded_fingerprint = fingerprint(*written);
  entry.has_borrowed_seats = draft.has_borrowed_seats();
  entry.game = std::move(draft.game());
  require_fit(entry);
}

}  // namespace qalaa
