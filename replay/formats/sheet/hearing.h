#pragma once

#include <optional>
#include <vector>

#include "replay/formats/sheet/sheet_pass.h"
#include "replay/verifier/judgement.h"

namespace qalaa {

// Each action by each player, with no card.
std::vector<Move> every_plain_move(const Game& game);

struct Doubt {
  std::size_t line = 0;
  Problem problem;
};

// Tests what a pass was unsure of against the whole game. The verdict never chooses a reading: it can only let the one
// that the words gave stand, or turn it into a question.
class Hearing {
 public:
  explicit Hearing(const SheetPass& pass);

  // Whether this pass, which swapped loose words, leaves so much less wrong that they must be asked about.
  bool is_kinder_than(const Hearing& as_written) const;
  // The lines to ask about, in order.
  std::vector<Doubt> doubts() const;

 private:
  const Game& game() const { return game_; }
  bool is_complete() const;
  bool is_clean() const { return is_complete() && judgement_->findings.empty(); }
  bool has_finding_near(const LineSpan& span) const;
  bool touches_wrong_score(const LineSpan& span) const;
  bool could_cure(const Unread& unread) const;
  bool must_ask(const Unread& unread) const;
  bool must_ask(const Unsure& unsure) const;

  const SheetPass& pass_;
  Game game_;
  std::optional<Judgement> judgement_;  // None if the game cannot be judged.
};

}  // namespace qalaa
