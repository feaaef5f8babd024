#include "replay/analysis/what_if/alignment.h"

#include <algorithm>
#include <limits>

namespace qalaa {
namespace {

using Agreement = AlignedMove::Agreement;

// A move with its obvious card and castle filled in.
struct Noted {
  std::size_t place = 0;
  Move move{};
  std::optional<Attack> attack{};  // The one that a reaction or a hit takes its obvious colour from.

  // No record needs a pass, or a truce's answer.
  bool is_optional() const { return is_answer(move.action) || move.action == Action::Pass; }
};

struct NotedGame {
  std::vector<Noted> moves;
  std::size_t needed = 0;  // All the moves after this many are optional.

  explicit NotedGame(const Game& game) {
    Position position = opening_of(game, game.rules).position;
    for (std::size_t place = 1; place <= game.moves.size(); ++place) {
      if (game.moves[place - 1].struck) continue;
      const Move move = position.play(game.moves[place - 1].move).move;
      const bool answers_attack = !takes_turn(move.action) && position.attack_state() != AttackState::None;
      moves.push_back({place, move, answers_attack ? std::optional(position.attack()) : std::nullopt});
      if (!moves.back().is_optional()) needed = moves.size();
    }
  }
};

template <class Value>
bool compatible(const std::optional<Value>& one, const std::optional<Value>& other) {
  return !one || !other || one == other;
}

bool compatible(const Move& one, const Move& other) {
  return one.player == other.player && one.action == other.action && compatible(one.card, other.card) &&
         compatible(one.castle, other.castle) && compatible(one.slot, other.slot);
}

// When an attack's line is dropped or differs, what follows it is read in another colour. That is the same difference.
bool differ_by_their_attack(const Noted& one, const Noted& other) {
  const auto without_colour = [](Move move) {
    if (move.card) move.card->colour = {};
    move.castle.reset();
    return move;
  };
  return one.attack != other.attack && compatible(without_colour(one.move), without_colour(other.move));
}

// An edit distance in which a record that stops early costs a little less than one dropped line.
class Aligner {
 public:
  Aligner(const NotedGame& first, const NotedGame& second)
      : first_(first), second_(second), costs_((first.moves.size() + 1) * ((2 * most_drift) + 1), beyond_reach) {
    for (std::size_t one = first.moves.size(); one-- > 0;) {
      const std::size_t lowest = one - std::min(one, most_drift);
      for (std::size_t other = std::min(second.moves.size(), one + most_drift + 1); other-- > lowest;)
        costs_[cell(one, other)] = std::ranges::min(ways_on(one, other));
    }
  }

  // Whether the best alignment from here takes a move from the first record, and from the second.
  std::pair<bool, bool> step(std::size_t one, std::size_t other) const {
    if (is_at_an_end(one, other)) return {one < first_.moves.size(), other < second_.moves.size()};
    const auto [both, first, second] = ways_on(one, other);
    return both <= std::min(first, second) ? std::pair(true, true) : std::pair(first <= second, first > second);
  }

 private:
  using Cost = std::int64_t;

  // Further out of step than this, two records are hardly of one game. The bound keeps the time linear.
  static constexpr std::size_t most_drift = 100;
  // A unit outweighs all that pairing optional moves can gain.
  static constexpr Cost unit = 4 * max_game_moves;
  static constexpr Cost early_stop = 9 * unit;
  static constexpr Cost beyond_reach = std::numeric_limits<Cost>::max() / 4;

  static std::size_t cell(std::size_t one, std::size_t other) {
    return (one * ((2 * most_drift) + 1)) + other + most_drift - one;
  }
  static Cost alone(const NotedGame& game, std::size_t index, bool other_has_ended) {
    if (other_has_ended) return index + 1 == game.needed ? early_stop : 0;
    return game.moves[index].is_optional() ? 0 : 10 * unit;
  }
  // A move that is written otherwise is one difference, and the more alike the two are, the likelier.
  static Cost paired(const Noted& one, const Noted& other) {
    const Move& a = one.move;
    const Move& b = other.move;
    if (compatible(a, b)) return one.is_optional() ? -2 : 0;
    if (one.is_optional() || other.is_optional()) return is_answer(a.action) && is_answer(b.action) ? -1 : beyond_reach;
    const int unlike = (a.player == b.player ? 0 : 5) + (a.action == b.action ? 0 : 5);
    return (differ_by_their_attack(one, other) ? 1 : 8 + unlike) * unit;
  }
  bool is_at_an_end(std::size_t one, std::size_t other) const {
    return one == first_.moves.size() || other == second_.moves.size();
  }
  Cost cost(std::size_t one, std::size_t other) const {
    if (is_at_an_end(one, other)) return one < first_.needed || other < second_.needed ? early_stop : 0;
    return one > other + most_drift || other > one + most_drift ? beyond_reach : costs_[cell(one, other)];
  }
  // The cost to the end if the next moves are paired, if the first record's stands alone, and if the second's does.
  std::array<Cost, 3> ways_on(std::size_t one, std::size_t other) const {
    return {paired(first_.moves[one], second_.moves[other]) + cost(one + 1, other + 1),
            alone(first_, one, other >= second_.needed) + cost(one + 1, other),
            alone(second_, other, one >= first_.needed) + cost(one, other + 1)};
  }

  const NotedGame& first_;
  const NotedGame& second_;
  std::vector<Cost> costs_;
};

}  // namespace

std::vector<AlignedMove> aligned(const Game& first, const Game& second) {
  const NotedGame a(first);
  const NotedGame b(second);
  const Aligner aligner(a, b);
  std::vector<AlignedMove> rows;
  bool apart = false;  // Since the last turn that both have.
  for (std::size_t one = 0, other = 0; one < a.moves.size() || other < b.moves.size();) {
    const auto [in_first, in_second] = aligner.step(one, other);
    const Noted& taken = in_first ? a.moves[one] : b.moves[other];
    AlignedMove row{one >= a.needed || other >= b.needed ? Agreement::Beyond : Agreement::Missing};
    if (taken.is_optional()) row.agreement = Agreement::Optional;
    if (in_first && in_second) {
      const bool same =
          compatible(taken.move, b.moves[other].move) || (apart && differ_by_their_attack(taken, b.moves[other]));
      row.agreement = same ? Agreement::Same : Agreement::Differs;
      apart = apart && !takes_turn(taken.move.action);
    }
    if (in_first) row.places[0] = a.moves[one++].place;
    if (in_second) row.places[1] = b.moves[other++].place;
    apart = apart || row.disagrees();
    rows.push_back(row);
  }
  return rows;
}

}  // namespace qalaa
