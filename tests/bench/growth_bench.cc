#include <fmt/format.h>
#include "tests/bench/bench.h"
#include "tests/kit/program.h"

namespace qalaa::test {

namespace {

void bench_growth(const TemporaryFolder& folder) {
  fmt::print("Growth:\n");
  for (const int moves : {2500, 10'000}) {
    print_rate(
        fmt::format("verify, one game of {} faulty moves", moves), moves,
        "verify " + folder.write("faulty.txt",
                                 run_script(fmt::format("yes 'red attack red with blue base' | head -{}", moves)).out));
  }
  const std::string lines = read_file(write_archive(folder, "typed.txt", 50));
  const std::string record =
      fmt::format("measured $qalaa record {} <{}", folder.path("a.journal"), folder.write("typed.txt", lines));
  print_row("record 50 games in a new journal", cost_of(record), "");
  for (int round = 0; round < 8; ++round) cost_of(record);
  print_row("the same after 450 games, opening included", cost_of(record), "");
}

const BenchPart growth_part("growth", bench_growth);

}  // namespace

}  // namespace qalaa::test
