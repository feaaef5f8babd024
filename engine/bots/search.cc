#include "engine/bots/search.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <unordered_map>

#include "engine/bots/beliefs.h"
#include "engine/bots/greedy.h"
#include "engine/bots/styles.h"
#include "engine/sampling.h"

namespace qalaa {
namespace {

constexpr std::size_t playouts = 1000;  // For one choice.
constexpr std::int64_t won = 1200;

std::size_t first_best(const Worths& worths) {
  return static_cast<std::size_t>(std::ranges::max_element(worths) - worths.begin());
}

// The options worth trying, the most promising first: of each card's uses, only those near its best.
std::vector<std::size_t> candidates_among(const Choice& choice, const Worths& advice) {
  constexpr std::int64_t near = 50;
  std::vector<std::size_t> candidates;
  for (std::size_t option = 0; option < advice.size(); ++option) {
    const std::optional<Card>& card = choice.options[option].card;
    bool outdone = false;
    for (std::size_t other = 0; other < advice.size(); ++other)
      outdone = outdone || (card && choice.options[other].card == card && advice[other] > advice[option] + near);
    if (!outdone) candidates.push_back(option);
  }
  std::ranges::sort(candidates, {}, [&advice](std::size_t option) { return std::pair(-advice[option], option); });
  return candidates;
}

// The slot with the card that the attacker's side most wants gone.
std::size_t best_hit_at(const Table& table, const Choice& choice) {
  Worths worths;
  for (const Move& hit : choice.options) {
    Table after = table;
    after.make(hit);
    const View view(after, choice.player);
    const int score = view.score(*hit.castle);
    worths.push_back(view.side_of(choice.player).contains(*hit.castle) ? score : -score);
  }
  return first_best(worths);
}

// The history of what a player has seen, as one number.
std::uint64_t having_seen(std::uint64_t history, const Move& move, Colour viewer) {
  const bool is_own = move.player == viewer;
  if (move.action == Action::Pass && !is_own) return history;
  std::uint64_t seen =
      (static_cast<std::uint64_t>(move.action) * all_colours.size()) + static_cast<std::uint64_t>(move.player);
  if (move.card && (is_own || move.action != Action::Salam))
    seen |= (1 + static_cast<std::uint64_t>(move.card->kind)) << 8U | static_cast<std::uint64_t>(move.card->colour)
                                                                          << 16U;
  if (move.card && move.castle && move.castle != move.card->colour)
    seen |= (1 + static_cast<std::uint64_t>(*move.castle)) << 24U;
  return Random::stream(history, seen).next();
}

// What every option meets in one world, so that their outcomes differ by the option alone.
struct Luck {
  std::uint64_t seed = 0;
  std::size_t slot = 0;  // Which of a castle's standing cards a blind hit takes, counted round.
};

class Tree {
 public:
  Tree(Colour player, bool sees_all) : me_(player), sees_all_(sees_all) {}

  // Plays the game out from that move, learns from the outcome and returns it.
  std::int64_t play_out(Table table, const Move& first, const Luck& luck) {
    path_.clear();
    std::uint64_t history = having_seen(0, table.make(first), me_);
    for (;;) {
      const Choice choice = table.choice();
      if (choice.options.empty()) break;
      std::size_t option = pick(table, choice, history, luck);
      // The slots come first among the hits.
      if (choice.options[option].slot && !sees_all_)
        option = luck.slot %
                 static_cast<std::size_t>(table.position().castle(*choice.options[option].castle).cards_standing());
      const Move move = table.make(choice.options[option]);
      history = having_seen(history, move, me_);
    }
    const std::int64_t outcome = outcome_of(table);
    for (Branch* branch : path_) *branch = {branch->option, branch->visits + 1, branch->total + outcome};
    return outcome;
  }

 private:
  struct Branch {
    std::size_t option = 0;
    std::int64_t visits = 0;
    std::int64_t total = 0;
  };
  struct Node {
    std::int64_t visits = 0;
    std::vector<Branch> branches;  // The first is what the balanced bot would do.
  };

  std::size_t pick(const Table& table, const Choice& choice, std::uint64_t history, const Luck& luck) {
    if (choice.options.size() == 1) return 0;
    const View view(table, choice.player);
    if (choice.player != me_) {
      Random random = luck_at(table.position(), choice.player, luck.seed);
      return greedy_option(view, choice, random);
    }
    if (sees_all_ && choice.options.front().action == Action::Hit) return best_hit_at(table, choice);
    Node& node = nodes_[history];
    if (node.visits++ == 0) {
      for (const std::size_t option : candidates_among(choice, styled_worths(Bot::Balanced, view, choice)))
        node.branches.push_back({option});
    }
    path_.push_back(&node.branches[choice.options.front().action == Action::Hit ? 0 : most_promising(node)]);
    return path_.back()->option;
  }

  // Upper confidence bounds, in which the advice has a start over the options that have been tried less.
  static std::size_t most_promising(const Node& node) {
    const Branch& advised = node.branches.front();
    constexpr std::int64_t trust = 8;  // What is assumed of an option weighs as much as this many playouts.
    if (advised.visits < trust) return 0;
    const std::int64_t usual = advised.total / advised.visits;
    const auto curiosity = static_cast<std::int64_t>(std::sqrt(node.visits * won * won / 4));
    Worths bounds;
    for (const Branch& branch : node.branches) {
      const std::int64_t assumed = &branch == &advised ? usual : usual - (won / 40);
      bounds.push_back((branch.total + (trust * assumed) + curiosity) / (branch.visits + trust));
    }
    return first_best(bounds);
  }

  // The win matters most; the margin tells apart options that win equally often.
  std::int64_t outcome_of(const Table& table) const {
    const View view(table, me_);
    ByColour<std::int64_t> totals;
    for (const Colour player : view.seated()) totals[view.side_of(player).front()] += view.score(player);
    const std::int64_t own = std::exchange(totals[view.side_of(me_).front()], 0);
    const std::int64_t best_rival = std::ranges::max(totals.values);
    const int share = share_of_win(winners_of(table.position()), me_) * view.side_of(me_).size();
    return (won * share / whole_win) + (won / 2 * (own - best_rival) / (1 + own + best_rival));
  }

  Colour me_;
  bool sees_all_;
  std::unordered_map<std::uint64_t, Node> nodes_;
  std::vector<Branch*> path_;
};

// Sequential halving: the options that are left meet the same cards and the same luck, and the worse half drops out.
template <class Draw>
Move best_by_search(Tree tree, const View& view, const Choice& choice, Random& random, Draw draw_table) {
  const Worths advice = styled_worths(Bot::Balanced, view, choice);
  // The advice settles what the playouts leave close.
  std::vector<std::int64_t> totals(advice.begin(), advice.end());
  std::vector<std::size_t> left = candidates_among(choice, advice);
  const auto rounds = static_cast<std::size_t>(std::bit_width(left.size() - 1));
  const auto slots = static_cast<std::size_t>(view.rules().set_up.castle_size());
  std::size_t world = 0;
  ByColour<Castle> layouts;
  while (left.size() > 1) {
    for (std::size_t worlds = playouts / rounds / left.size(); worlds > 0; --worlds) {
      const Table drawn = draw_table();
      // One layout serves a world for each slot, so that no card is hit more than its share.
      const Luck luck{random.next(), world++ % slots};
      if (luck.slot == 0) layouts = drawn.position().castles();
      const Table table(drawn.position().with_cards(drawn.position().hands(), layouts), nullptr, drawn.asked());
      for (const std::size_t option : left) totals[option] += tree.play_out(table, choice.options[option], luck);
    }
    std::ranges::sort(left, {}, [&totals](std::size_t option) { return std::pair(-totals[option], option); });
    left.resize((left.size() + 1) / 2);
  }
  return choice.options[left.front()];
}

}  // namespace

Move searched_move(const View& view, const Choice& choice, Random& random) {
  // One face-down card is as good as another, so there is nothing to search.
  if (choice.options.front().action == Action::Hit) return choose(Bot::Balanced, view, choice, random);
  const Beliefs beliefs(view, random);
  return best_by_search(Tree(choice.player, false), view, choice, random, [&] { return beliefs.draw(random); });
}

Move spied_move(const Table& table, const Choice& choice, Random& random) {
  const View view(table, choice.player);
  if (choice.options.front().action == Action::Hit) return choose(Bot::Balanced, view, choice, random);
  const View::Knowledge known = view.knowledge();
  return best_by_search(Tree(choice.player, false), view, choice, random, [&] {
    const Position world = sample_world(known.position, known.hindsight, random);
    return Table(world.with_cards(table.position().hands(), world.castles()), nullptr, table.asked());
  });
}

Move foreseen_move(const Table& table, const Choice& choice, Random& random) {
  const Table unrecorded(table.position(), nullptr, table.asked());
  if (choice.options.front().action == Action::Hit) return choice.options[best_hit_at(unrecorded, choice)];
  return best_by_search(Tree(choice.player, true), View(table, choice.player), choice, random,
                        [&unrecorded] { return Table(unrecorded); });
}

}  // namespace qalaa
