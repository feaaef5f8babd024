#include <fmt/format.h>
#include "tests/bench/bench.h"

namespace qalaa::test {

namespace {

void bench_formats(const TemporaryFolder& folder) {
  constexpr int games = 20'000;
  fmt::print("20,000 games, one thread:\n");
  const std::string log = write_archive(folder, "some.pb", games);
  for (const std::string format : {"json", "text"})
    print_rate("writing the report as " + format, games, fmt::format("verify --jobs 1 --format {} {}", format, log));
  for (const std::string name : {"en.jsonl", "en.txtpb"})
    print_rate("reading " + name, games, "verify --jobs 1 --summary " + write_archive(folder, name, games));
}

// The baseline parses ten times as many games, because these are over too soon to be timed.
void bench_typed(const TemporaryFolder& folder) {
  constexpr int games = 50'000;
  constexpr int copies = 10;
  const std::string baseline =
      "measured ${qalaa}_parse_only " + write_archive(folder, "copies.pb", std::uint64_t{copies} * games);
  for (const std::string name : {"en.txt", "ar.txt", "en.csv"}) {
    const std::string verify = "measured $qalaa verify --summary " + write_archive(folder, name, games);
    const std::vector<Cost> costs = best_costs({baseline, verify + " --jobs 1", verify + " --jobs 2"}, 7);
    const auto ratio = [&costs](const Cost& cost) {
      return fmt::format("{:.1f} times parse-only", copies * cost.seconds / costs[0].seconds);
    };
    fmt::print("50,000 games in {}:\n", name);
    print_row("libprotobuf, parsing ten times as many", costs[0], "the baseline");
    print_row("verify --summary, one thread", costs[1], ratio(costs[1]));
    print_row("verify --summary, two threads", costs[2], ratio(costs[2]));
  }
}

const BenchPart formats_part("formats", bench_formats);
const BenchPart typed_part("typed", bench_typed);

}  // namespace

}  // namespace qalaa::test
