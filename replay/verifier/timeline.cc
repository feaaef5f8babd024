#include "replay/verifier/timeline.h"

namespace qalaa {

Timeline::Timeline(const Game& game, const Rules& rules)
    : opening_(opening_of(game, rules)), last_(opening_.position), end_(opening_.position) {
  steps_.reserve(game.moves.size());
  Step next{last_, {}};
  std::size_t overdue_move = 0;
  for (const LoggedMove& logged : game.moves) {
    next.before = last_;
    next.outcome = logged.struck ? Outcome{.move = logged.move} : last_.play(logged.move);
    if (last_.attack().must_hit && !next.before.attack().must_hit) {
      next.refused_move = next.offer_move;
      next.refusal_move = steps_.size() + 1;
    }
    steps_.push_back(next);
    if (logged.struck) continue;

    const std::size_t number = steps_.size();
    const Action action = logged.move.action;
    if (next.outcome.late) steps_.back().attack_move = overdue_move;
    if (action == Action::Truce) next.offer_move = number;
    if (takes_turn(action)) {
      overdue_move = next.attack_move;
      next.last_turn = number;
      next.attack_move = action == Action::Attack ? number : 0;
      next.closing_move = 0;
    } else if (last_.attack_state() != next.before.attack_state()) {
      next.closing_move = number;
    }
  }
  end_ = last_;
  end_.close();
}

Position Step::met() const {
  Position position = before;
  if (outcome.implied_answer) position.answer_truce(*outcome.implied_answer);
  return position;
}

Hindsight Timeline::hindsight_after(std::size_t moves) const {
  Hindsight hindsight;
  for (std::size_t number = 1; number <= moves; ++number) {
    if (!step(number).outcome.excuse) continue;
    Hindsight with_this = hindsight;
    with_this.note(step(number).outcome);
    if (with_this.allows(after(moves).hands())) hindsight = with_this;
  }
  return hindsight;
}

}  // namespace qalaa
