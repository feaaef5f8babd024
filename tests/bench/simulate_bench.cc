#include <fmt/format.h>

#include <thread>

#include "engine/codes.h"
#include "replay/analysis/simulation/estimate.h"
#include "replay/analysis/simulation/match.h"
#include "replay/host/in_order.h"
#include "tests/bench/bench.h"

namespace qalaa::test {
namespace {

void bench_simulate(const TemporaryFolder& /*folder*/) {
  fmt::print("simulate, one thread:\n");
  for (const auto& [bot, games] : {std::pair("random", 100'000),
                                   {"random", 1'000'000},
                                   {"greedy", 100'000},
                                   {"balanced", 100'000},
                                   {"search", 20}}) {
    print_rate(fmt::format("{} {} games", games, bot), games,
               fmt::format("simulate --jobs 1 --bots {} --games {}", bot, games));
  }
}

// The twelfths of a win that `bot` gets in one seat, among three rivals. Everybody's luck depends only on the game and
// the moment, and a blind hit takes the first slot, so that another bot in that seat would meet the same luck.
int win_of(Bot bot, Bot rival, std::uint64_t game) {
  Random dealer = Random::stream(2025, game);
  const Colour seat = all_colours[game % all_colours.size()];
  std::vector<Move> record;
  Table table(DealtCards::shuffled({}, all_colours, dealer).opening({}), &record);
  const std::uint64_t seed = dealer.next();
  for (Choice choice = table.choice(); !choice.options.empty(); choice = table.choice()) {
    const Bot chooser = choice.player == seat ? bot : rival;
    Random luck = luck_at(table.position(), choice.player, seed);
    const bool is_blind = choice.options.front().slot && chooser != Bot::Seer;
    table.make(is_blind ? choice.options.front() : choose_at(table, chooser, choice, luck));
  }
  return share_of_win(winners_of(table.position()), seat);
}

// The baseline is a fourth rival in the same seat, on the same deals. Its true share is a quarter, so only the
// difference from it has to be measured, and that takes far fewer games.
void print_strength(Bot bot, Bot rival, std::uint64_t games) {
  struct Deals {
    std::uint64_t first = 0;
    Ratio gain;
  };
  constexpr std::uint64_t at_once = 20;
  std::uint64_t next = 0;
  Ratio gain;
  run_in_order<Deals>(
      std::max(1U, std::thread::hardware_concurrency()),
      [&](Deals& deals) {
        deals = {std::exchange(next, next + at_once), {}};
        return deals.first < games;
      },
      [&](Deals& deals) {
        for (std::uint64_t game = deals.first; game < deals.first + at_once; ++game)
          deals.gain.add(Observation{win_of(bot, rival, game) - win_of(rival, rival, game), whole_win});
      },
      [&](const Deals& deals) { gain.add(deals.gain); });
  const Estimate share = gain.as_mean().value();
  fmt::print("  {:<10} against three {:<7} {:>6} games: {:.1f}% of the wins ({:.1f}% to {:.1f}%)\n", code_of(bot),
             code_of(rival), games, 25 + (100 * share.value), 25 + (100 * share.low), 25 + (100 * share.high));
}

void bench_bots(const TemporaryFolder& /*folder*/) {
  fmt::print("the bots, with 95% intervals; 25% is an equal share:\n");
  print_strength(Bot::Greedy, Bot::Random, 100'000);
  for (const Bot style : all_styles) print_strength(style, Bot::Greedy, 100'000);
  print_strength(Bot::Search, Bot::Greedy, 10'000);
}

void bench_ceiling(const TemporaryFolder& /*folder*/) {
  fmt::print("bots that see hidden cards, with 95% intervals:\n");
  print_strength(Bot::Spy, Bot::Greedy, 4'000);
  print_strength(Bot::Seer, Bot::Greedy, 2'000);
}

const BenchPart simulate_part("simulate", bench_simulate);
const BenchPart bots_part("bots", bench_bots);
const BenchPart ceiling_part("ceiling", bench_ceiling);

}  // namespace
}  // namespace qalaa::test
