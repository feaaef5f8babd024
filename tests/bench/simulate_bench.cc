#include <fmt/format.h>
#include "tests/bench/bench.h"

namespace qalaa::test {

namespace {

void bench_simulate(const TemporaryFolder& /*folder*/) {
  fmt::print("simulate, one thread:\n");
  for (const auto& [bot, games] :
       {std::pair("random", 100'000), {"random", 1'000'000}, {"greedy", 100'000}, {"search", 40}}) {
    print_rate(fmt::format("{} {} games", games, bot), games,
               fmt::format("simulate --jobs 1 --bots {} --games {}", bot, games));
  }
}

const BenchPart simulate_part("simulate", bench_simulate);

}  // namespace

}  // namespace qalaa::test
