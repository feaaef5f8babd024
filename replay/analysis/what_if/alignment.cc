#include "replay/analysis/what_if/alignment.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace qalaa {
namespace {

using Agreement = AlignedMove::Agreement;

// A move with its obvious card and castle filled in.
struct Noted {
  std::size_t place = 0;
  Move move{};
  std::optional<Attack> attack{};  // The one that a reaction or a hit takes its obvious colour from.
  std::size_t optional_before = 0;
};

struct NotedGame {
  std::vector<Noted> needed;
  std::vector<Noted> optional;

  explicit NotedGame(const Game& game) {
    Position position = opening_of(game, game.rules).position;
    for (std::size_t place = 1; place <= game.moves.size(); ++place) {
      if (game.moves[place - 1].struck) continue;
      const Outcome outcome = position.play(game.moves[place - 1].move);
      const Action action = outcome.move.action;
      const bool answers_attack = !takes_turn(action) && position.attack_state() != AttackState::None;
      (is_answer(action) || action == Action::Pass ? optional : needed)
          .push_back(
              {place, outcome.move, answers_attack ? std::optional(position.attack()) : std::nullopt, optional.size()});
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
bool is_echo(const Noted& one, const Noted& other) {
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
  Aligner(const std::vector<Noted>& first, const std::vector<Noted>& second)
      : first_(first), second_(second), costs_((first.size() + 1) * ((2 * most_drift) + 1), beyond_reach) {
    for (std::size_t one = first.size(); one-- > 0;) {
      const std::size_t lowest = one - std::min(one, most_drift);
      for (std::size_t other = std::min(second.size(), one + most_drift + 1); other-- > lowest;)
        costs_[cell(one, other)] =
            std::min({paired(one, other), gap + cost(one + 1, other), gap + cost(one, other + 1)});
    }
  }

  // Whether the best alignment from here takes a move from the first record, and from the second.
  std::pair<bool, bool> step(std::size_t one, std::size_t other) const {
    if (one == first_.size() || other == second_.size()) return {one < first_.size(), other < second_.size()};
    if (paired(one, other) == cost(one, other)) return {true, true};
    const bool from_first = gap + cost(one + 1, other) == cost(one, other);
    return {from_first, !from_first};
  }

 private:
  using Cost = std::int64_t;

  // Further out of step than this, two records are hardly of one game. The bound keeps the time linear.
  static constexpr std::size_t most_drift = 100;
  // A unit outweighs all the ones that merely choose between equal moves.
  static constexpr Cost unit = 2 * max_game_moves;
  static constexpr Cost gap = 10 * unit;
  static constexpr Cost early_stop = 9 * unit;
  static constexpr Cost beyond_reach = std::numeric_limits<Cost>::max() / 2;

  static std::size_t cell(std::size_t one, std::size_t other) {
    return (one * ((2 * most_drift) + 1)) + other + most_drift - one;
  }
  Cost cost(std::size_t one, std::size_t other) const {
    if (one == first_.size() || other == second_.size())
      return one < first_.size() || other < second_.size() ? early_stop : 0;
    return one > other + most_drift || other > one + most_drift ? beyond_reach : costs_[cell(one, other)];
  }
  // A move that is written otherwise is one difference, and the more alike the two are, the likelier.
  Cost paired(std::size_t one, std::size_t other) const {
    const Move& a = first_[one].move;
    const Move& b = second_[other].move;
    const int unlike = (a.player == b.player ? 0 : 5) + (a.action == b.action ? 0 : 5);
    const int misfit = first_[one].optional_before == second_[other].optional_before ? 0 : 1;
    const int units = is_echo(first_[one], second_[other]) ? 1 : 8 + unlike;
    return (compatible(a, b) ? 0 : units * unit) + misfit + cost(one + 1, other + 1);
  }

  const std::vector<Noted>& first_;
  const std::vector<Noted>& second_;
  std::vector<Cost> costs_;
};

// Puts the passes and answers back between the moves that were aligned.
class Optionals {
 public:
  Optionals(const NotedGame& first, const NotedGame& second) : left_{first.optional, second.optional} {}

  // Those before the next needed move of each record. A record that is not `moving` keeps what it cannot pair.
  void add_before(std::array<std::size_t, 2> next, std::array<bool, 2> moving, std::vector<AlignedMove>& rows) {
    for (;;) {
      const Noted* one = head(0, next[0]);
      const Noted* other = head(1, next[1]);
      const bool both = one != nullptr && other != nullptr;
      if (both && (one->move == other->move || (is_answer(one->move.action) && is_answer(other->move.action)))) {
        rows.push_back({one->move == other->move ? Agreement::Same : Agreement::Differs, {take(0), take(1)}});
      } else if (one != nullptr && moving[0] && !(both && moving[1] && gives_way(*other, *one))) {
        rows.push_back({Agreement::Optional, {take(0), 0}});
      } else if (other != nullptr && moving[1]) {
        rows.push_back({Agreement::Optional, {0, take(1)}});
      } else {
        return;
      }
    }
  }

 private:
  // Whether the second record's move is the one to stand alone: the first's has its match just behind it.
  bool gives_way(const Noted& other, const Noted& one) const {
    if (is_answer(one.move.action)) return true;
    return left_[1].size() > 1 && left_[1][1].place == other.place + 1 && left_[1][1].move == one.move;
  }
  const Noted* head(std::size_t side, std::size_t before) const {
    return !left_[side].empty() && left_[side].front().place < before ? &left_[side].front() : nullptr;
  }
  std::size_t take(std::size_t side) { return std::exchange(left_[side], left_[side].subspan(1)).front().place; }

  std::array<std::span<const Noted>, 2> left_;
};

}  // namespace

std::vector<AlignedMove> aligned(const Game& first, const Game& second) {
  constexpr std::size_t end = std::numeric_limits<std::size_t>::max();
  const NotedGame a(first);
  const NotedGame b(second);
  const Aligner aligner(a.needed, b.needed);
  Optionals optionals(a, b);
  std::vector<AlignedMove> rows;
  bool apart = false;  // Since the last turn that both have.
  for (std::size_t one = 0, other = 0; one < a.needed.size() || other < b.needed.size();) {
    const auto [in_first, in_second] = aligner.step(one, other);
    const std::array next{one < a.needed.size() ? a.needed[one].place : end,
                          other < b.needed.size() ? b.needed[other].place : end};
    optionals.add_before(next, {in_first, in_second}, rows);
    AlignedMove row{std::max(next[0], next[1]) == end ? Agreement::Beyond : Agreement::Missing};
    if (in_first && in_second) {
      const bool same = compatible(a.needed[one].move, b.needed[other].move);
      row.agreement = same || (apart && is_echo(a.needed[one], b.needed[other])) ? Agreement::Same : Agreement::Differs;
      apart = apart && !takes_turn(a.needed[one].move.action);
    }
    if (in_first) row.places[0] = a.needed[one++].place;
    if (in_second) row.places[1] = b.needed[other++].place;
    apart = apart || row.disagrees();
    rows.push_back(row);
  }
  optionals.add_before({end, end}, {true, true}, rows);
  return rows;
}

}  // namespace qalaa
