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
  for (const std::string name : {"en.jsonl", "en.txtpb", "en.txt", "ar.txt", "en.csv"})
    print_rate("reading " + name, games, "verify --jobs 1 --summary " + write_archive(folder, name, games));
}

const BenchPart formats_part("formats", bench_formats);

}  // namespace

}  // namespace qalaa::test
