#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "engine/bots.h"
#include "engine/sampling.h"
#include "replay/tournament/audit/audit.h"
#include "tests/bench/bench.h"

namespace qalaa::test {
namespace {

// Player 0 may know where every Base lies, and players 1 and 2 may help each other.
struct League {
  std::size_t players = 0;
  int rounds = 0;
  std::size_t peeks_in_100 = 0;
  std::size_t helps_in_100 = 0;
  bool pair_sits_together = false;

  // Each player keeps one style, so that honest players differ in strength and in habit.
  static Bot bot_of(std::size_t player) {
    constexpr std::array styles{Bot::Greedy,     Bot::Greedy,   Bot::Greedy, Bot::Random,
                                Bot::Aggressive, Bot::Generous, Bot::Random};
    return styles[player % styles.size()];
  }

  Move move_of(const Table& table, const ByColour<std::size_t>& seated, Random& random) const {
    Choice choice = table.choice();
    const Position& position = table.position();
    const std::size_t player = seated[choice.player];
    if ((player == 1 || player == 2) && random.below(100) < helps_in_100) {
      const auto is_friend = [&](Colour castle) { return seated[castle] == 3 - player; };
      MoveList harmless;
      for (const Move& move : choice.options) {
        if (move.action == Action::Gift && is_friend(*move.castle)) return move;
        if (move.action == Action::Defend && is_friend(position.attack().castle)) return move;
        if (move.action != Action::Attack || !is_friend(*move.castle)) harmless.push_back(move);
      }
      choice.options = harmless;
    }
    const Move move = choose(bot_of(player), View(table, choice.player), choice, random);
    if (player != 0 || move.action != Action::Hit || random.below(100) >= peeks_in_100) return move;
    const auto* base = std::ranges::find_if(choice.options, [&](const Move& hit) {
      return hit.slot && position.castle(*hit.castle).kind_in(*hit.slot) == Kind::Base;
    });
    return base == choice.options.end() ? move : *base;
  }

  AuditedGame game_of(const ByColour<std::size_t>& seated, Random& random) const {
    std::vector<Move> moves;
    Table table(DealtCards::shuffled({}, all_colours, random).opening({}), &moves);
    while (table.position().phase() != Phase::Over) table.make(move_of(table, seated, random));
    Game game;
    for (const Move& move : moves) game.moves.push_back({move});
    return audited(game, seated);
  }

  std::vector<AuditedGame> played(Random random) const {
    std::vector<std::size_t> order(players);
    std::vector<AuditedGame> games;
    for (int round = 0; round < rounds; ++round) {
      std::iota(order.begin(), order.end(), 0);
      random.shuffle(order);
      if (pair_sits_together) {
        std::swap(*std::ranges::find(order, 1), order[0]);
        std::swap(*std::ranges::find(order, 2), order[1]);
      }
      for (std::size_t first = 0; first < players; first += all_colours.size()) {
        ByColour<std::size_t> seated{{order[first], order[first + 1], order[first + 2], order[first + 3]}};
        random.shuffle(seated.values);
        games.push_back(game_of(seated, random));
      }
    }
    return games;
  }
};

// The share of leagues with a signal on those players, or with any signal if none are given.
double percent_signalled(const League& league, std::uint64_t leagues, const std::vector<std::size_t>& players) {
  const auto counts = [&players](const Signal& signal) { return players.empty() || signal.players == players; };
  double signalled = 0;
  for (std::uint64_t number = 0; number < leagues; ++number) {
    const std::vector<AuditedGame> games = league.played(Random::stream(17, number));
    if (std::ranges::any_of(base_hits_in(games).signals, counts) ||
        std::ranges::any_of(favours_in(games).signals, counts))
      ++signalled;
  }
  return 100 * signalled / static_cast<double>(leagues);
}

void bench_audit(const TemporaryFolder& /*folder*/) {
  fmt::print("Audit: the share of simulated tournaments with a signal (1000 honest, 200 of each other kind)\n");
  for (const auto& [players, rounds] : {std::pair<std::size_t, int>{16, 5}, {16, 10}, {16, 20}, {8, 40}, {8, 100}}) {
    fmt::print(
        "  {} players, {} rounds: honest {:.1f}%; base-hits always {:.0f}%, half the time {:.0f}%; "
        "favours always {:.0f}%, half the time {:.0f}%\n",
        players, rounds, percent_signalled({players, rounds}, 1000, {}),
        percent_signalled({players, rounds, 100}, 200, {0}), percent_signalled({players, rounds, 50}, 200, {0}),
        percent_signalled({players, rounds, 0, 100, true}, 200, {1, 2}),
        percent_signalled({players, rounds, 0, 50, true}, 200, {1, 2}));
  }
}

const BenchPart audit_part("audit", bench_audit);

}  // namespace
}  // namespace qalaa::test
