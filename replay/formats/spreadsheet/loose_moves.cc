#include "replay/formats/spreadsheet/loose_moves.h"

#include <algorithm>

#include "replay/core/fit.h"
#include "replay/verifier/judge.h"

namespace qalaa {
namespace {

bool is_finished_and_legal(const Game& game) {
  return check_fit(game, game.rules) && judge(game, game.rules).verdict == Verdict::Legal;
}

}  // namespace

void LooseMoves::note(const TypedMove& typed, Draft& draft) {
  // The `card` column has already said whose a colour or a card is.
  const bool is_loose =
      typed.looseness != Looseness::None && typed.looseness != Looseness::Colour && typed.looseness != Looseness::Card;
  if (!is_loose || !check_fit(typed.move, 1, draft.game().seated(), draft.game().rules.set_up)) return;
  std::vector<Move> other = typed.other_reading(draft.position());
  if (!other.empty()) doubts_.push_back({draft.place().line, std::move(other)});
}

void LooseMoves::ask(LogEntry& entry) const {
  if (doubts_.empty() || !entry.readable()) return;
  Game other = entry.game;
  other.moves.clear();
  std::vector<Problem> questions;
  for (const LoggedMove& logged : entry.game.moves) {
    const auto doubt = std::ranges::lower_bound(doubts_, logged.line, {}, &Doubt::row);
    if (doubt == doubts_.end() || doubt->row != logged.line) {
      other.moves.push_back(logged);
      continue;
    }
    for (const Move& move : doubt->other_reading) other.moves.push_back({move});
    const Args meanings{{"written", logged.move.action}, {"other", doubt->other_reading.front().action}};
    questions.push_back({"told.loose-action"_msg, meanings, {.line = logged.line}});
  }
  if (is_finished_and_legal(other)) entry.errors = std::move(questions);
}

}  // namespace qalaa
