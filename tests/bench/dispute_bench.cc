#include <fmt/format.h>

#include "tests/bench/bench.h"

namespace qalaa::test {
namespace {

// Nearly every move of it is at fault.
std::string game_of_faults(const TemporaryFolder& folder, int moves) {
  std::string log;
  for (int written = 0; written < moves; written += 5)
    log += "blue attack red\nred truce\nred hit red base\ngreen gift blue\nyellow pass\n";
  return folder.write(fmt::format("faults-{}.txt", moves), log);
}

void bench_disputes(const TemporaryFolder& folder) {
  fmt::print("One game full of faults, at ten times the size\n");
  const std::string small = game_of_faults(folder, 1'000);
  const std::string large = game_of_faults(folder, 10'000);
  for (const std::string_view call :
       {"replay {0}", "replay {0} --format json", "explain {0} --move 990", "explain {0} --without 1",
        "diff {0} --set must_defend --set base_points=3 --format json", "compare {0} {0}"}) {
    const auto command = [call](const std::string& log) {
      return "measured $qalaa " + fmt::format(fmt::runtime(call), log);
    };
    const std::vector<Cost> costs = best_costs({command(small), command(large)}, 3);
    print_row(fmt::format(fmt::runtime(call), "LOG") + ", 10,000 moves", costs[1],
              fmt::format("{:.1f} times as long as 1,000", costs[1].seconds / costs[0].seconds));
  }
}

const BenchPart disputes_part("disputes", bench_disputes);

}  // namespace
}  // namespace qalaa::test
