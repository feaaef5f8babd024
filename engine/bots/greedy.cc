#include "engine/bots/greedy.h"

#include <algorithm>

#include "engine/bots/worths.h"

namespace qalaa {
namespace {

// What a move is worth to the player's side, in hundredths of a point of its own.
class GreedyAppraisal {
 public:
  explicit GreedyAppraisal(const View& view)
      : view_(view), me_(view.player()), side_(view.side_of(me_)), points_(view.rules().points) {
    for (const Colour player : view.seated()) {
      scores_[player] = view.score(player);
      if (!side_.contains(player)) best_rival_ = std::max(best_rival_, scores_[player]);
    }
  }

  int of(const Move& move) const {
    switch (move.action) {
      case Action::Develop: return developing(me_);
      case Action::Gift: return developing(*move.castle) + (100 * points_.gift);
      case Action::Attack: return hitting(me_, *move.castle) / 2;
      case Action::Salam: return -worth_keeping(*move.card);
      case Action::Defend: return stopping();
      case Action::Truce: return stopping() + developing(view_.truce_castle()) - 1;
      case Action::Accept: return stopping() + developing(view_.truce_castle());
      case Action::Hit: return move.slot ? worth(*move.castle, -likely_loss(*move.castle)) : -developing(*move.castle);
      case Action::Refuse:
      case Action::Pass: break;
    }
    return 0;
  }

  int of_gains(const ByColour<std::int64_t>& gains) const {
    int total = 0;
    for (const Colour player : view_.seated()) total += worth(player, static_cast<int>(gains[player]));
    return total;
  }

 private:
  // A rival's points count against the player: the leading rival's most, and the other team's in full.
  int worth(Colour castle, int points) const {
    if (side_.contains(castle)) return points;
    if (side_.size() > 1) return -points;
    return scores_[castle] == best_rival_ ? -points * 2 / 3 : -points / 3;
  }

  int likely_loss(Colour castle) const {
    const Remains remains = view_.remains(castle);
    int total = 0;
    for (const Kind kind : every_castle_kind) {
      if (remains[kind] > 0)
        total += remains[kind] * (scores_[castle] - view_.score_with(after_hit(remains, kind, view_.rules()), castle));
    }
    return 100 * total / std::max(1, remains.size());
  }

  int developing(Colour castle) const { return worth(castle, 100 * development_points(view_, castle)); }
  int hitting(Colour attacker, Colour castle) const {
    return worth(castle, -likely_loss(castle)) + worth(attacker, 100 * points_.hit);
  }
  int stopping() const { return -hitting(view_.attack().attacker, view_.attack().castle); }

  int worth_keeping(Card card) const {
    if (card.kind == Kind::KasrArm) return side_.contains(card.colour) ? 2 : 0;
    return card.kind == Kind::NaqshArm ? 1 : 0;
  }

  const View& view_;
  Colour me_;
  ColourSet side_;
  const Points& points_;
  ByColour<int> scores_;
  int best_rival_ = 0;
};

}  // namespace

std::size_t greedy_option(const View& view, const Choice& choice, Random& random) {
  const Worths worths = worths_by(GreedyAppraisal(view), view, choice);
  std::size_t best = 0;
  std::size_t ties = 0;
  for (std::size_t index = 0; index < worths.size(); ++index) {
    if (worths[index] > worths[best]) ties = 0;
    if (worths[index] >= worths[best] && random.below(++ties) == 0) best = index;
  }
  return best;
}

}  // namespace qalaa
