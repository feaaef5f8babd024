#include <fmt/format.h>

#include "tests/bench/bench.h"
#include "tests/kit/program.h"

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

void print_strength(std::string_view bot, std::string_view rival, int games) {
  const nlohmann::json wins =
      qalaa_json({"simulate", "--seed", "2025", "--rotate", "--games", std::to_string(games), "--bots",
                  fmt::format("{0},{1},{1},{1}", bot, rival)})["figures"][fmt::format("wins_{}", bot)];
  const auto share = [&wins](const char* part) { return 100 * wins[part].get<double>(); };
  fmt::print("  {:<10} against three {:<8} {:>6} games: {:.1f}% of the wins ({:.1f}% to {:.1f}%)\n", bot, rival, games,
             share("value"), share("low"), share("high"));
}

void bench_bots(const TemporaryFolder& /*folder*/) {
  fmt::print("the bots, with 95% intervals; 25% is an equal share:\n");
  print_strength("greedy", "random", 100'000);
  for (const char* style : {"balanced", "aggressive", "generous"}) print_strength(style, "greedy", 100'000);
  print_strength("search", "greedy", 4'000);
}

void bench_ceiling(const TemporaryFolder& /*folder*/) {
  fmt::print("bots that see hidden cards, with 95% intervals:\n");
  print_strength("spy", "greedy", 4'000);
  print_strength("seer", "greedy", 2'000);
}

const BenchPart simulate_part("simulate", bench_simulate);
const BenchPart bots_part("bots", bench_bots);
const BenchPart ceiling_part("ceiling", bench_ceiling);

}  // namespace
}  // namespace qalaa::test
