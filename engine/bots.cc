#include "engine/bots.h"

#include <algorithm>
#include <limits>

#include "engine/sampling.h"
#include "engine/scoring.h"

namespace qalaa {
namespace {

// What a move is worth to the player, in hundredths of a point of their own.
class Appraisal {
 public:
  explicit Appraisal(const View& view) : view_(view), me_(view.player()), naqsh_(100 * view.rules().points.naqsh) {
    for (const Colour player : all_colours) {
      scores_[player] = view.score(player);
      if (player != me_) best_rival_ = std::max(best_rival_, scores_[player]);
    }
  }

  int of(const Move& move) const {
    switch (move.action) {
      case Action::Develop:
      case Action::Gift: return worth(*move.castle, naqsh_);
      case Action::Attack: return worth(*move.castle, -likely_loss(*move.castle)) / 2;
      case Action::Salam: return -worth_keeping(*move.card);
      case Action::Defend: return stopping();
      case Action::Truce:
      case Action::Accept:
        return stopping() + worth(view_.truce_castle(), naqsh_) - (move.action == Action::Truce ? 1 : 0);
      case Action::Hit: return worth(*move.castle, move.slot ? -likely_loss(*move.castle) : -naqsh_);
      case Action::Refuse:
      case Action::Pass: break;
    }
    return 0;
  }

 private:
  // A rival's points count against the player, and the leading rival's most.
  int worth(Colour castle, int points) const {
    if (castle == me_) return points;
    return scores_[castle] == best_rival_ ? -points * 2 / 3 : -points / 3;
  }

  int likely_loss(Colour castle) const {
    return ((100 * scores_[castle]) - (naqsh_ * view_.developments(castle))) /
           std::max(1, view_.cards_standing(castle));
  }

  int stopping() const { return worth(view_.attack().castle, likely_loss(view_.attack().castle)); }

  int worth_keeping(Card card) const {
    if (card.kind == Kind::KasrArm) return card.colour == me_ ? 2 : 0;
    return card.kind == Kind::NaqshArm ? 1 : 0;
  }

  const View& view_;
  Colour me_;
  int naqsh_;
  ByColour<int> scores_;
  int best_rival_ = 0;
};

// The option with the highest value, and any one of them on a tie.
template <class Value>
Move best_of(const Choice& choice, Random& random, Value value_of) {
  std::size_t best = 0;
  std::size_t ties = 0;
  std::int64_t highest = std::numeric_limits<std::int64_t>::min();
  for (std::size_t index = 0; index < choice.options.size(); ++index) {
    const std::int64_t value = value_of(index);
    if (value > highest) ties = 0;
    if (value >= highest && random.below(++ties) == 0) best = index;
    highest = std::max(highest, value);
  }
  return choice.options[best];
}

// The win matters most; the margin tells apart options that win equally often.
std::int64_t outcome_for(Colour player, const Position& end) {
  const Scores scores = scores_of(end);
  int best_rival = 0;
  for (const Colour rival : all_colours) {
    if (rival != player) best_rival = std::max(best_rival, scores[rival].front());
  }
  const Points& points = end.rules().points;
  return (std::int64_t{share_of_win(winners_of(scores), player)} * (1 + points.base + points.naqsh + points.safw)) +
         (std::int64_t{8} * (scores[player].front() - best_rival));
}

Move searched(const View& view, const Choice& choice, Random& random) {
  constexpr int worlds = 48;
  constexpr ByColour<Bot> greedy{{Bot::Greedy, Bot::Greedy, Bot::Greedy, Bot::Greedy}};
  const View::Knowledge known = view.knowledge();
  std::array<std::int64_t, decltype(choice.options)::capacity> totals{};
  for (int sample = 0; sample < worlds; ++sample) {
    const Position world = sample_world(known.position, known.hindsight, random);
    const std::uint64_t seed = random.next();
    for (std::size_t index = 0; index < choice.options.size(); ++index) {
      // Each option meets the same luck.
      Random luck(seed);
      Table table(world, nullptr, known.asked);
      table.make(choice.options[index]);
      play_to_the_end(table, greedy, luck);
      totals[index] += outcome_for(view.player(), table.position());
    }
  }
  return best_of(choice, random, [&totals](std::size_t index) { return totals[index]; });
}

}  // namespace

Move choose(Bot bot, const View& view, const Choice& choice, Random& random) {
  if (bot == Bot::Random || choice.options.size() == 1) return random.pick(choice.options);
  // One face-down card is as good as another, so there is nothing to search.
  if (bot == Bot::Search && choice.options.front().action != Action::Hit) return searched(view, choice, random);
  const Appraisal appraisal(view);
  return best_of(choice, random, [&](std::size_t index) { return appraisal.of(choice.options[index]); });
}

void play_to_the_end(Table& table, const ByColour<Bot>& bots, Random& random) {
  for (;;) {
    const Choice choice = table.choice();
    if (choice.options.empty()) return;
    table.make(choose(bots[choice.player], View(table, choice.player), choice, random));
  }
}

int share_of_win(ColourSet winners, Colour player) { return winners.contains(player) ? whole_win / winners.size() : 0; }

}  // namespace qalaa
