#include <fmt/format.h>
#include <cstdlib>
#include <map>
#include "engine/random.h"
#include "tests/bench/bench.h"
#include "tests/support/program.h"

namespace qalaa::test {

namespace {

// The same mix, drawn at random from the other referee's games.
std::string write_archive_of_cases(const TemporaryFolder& folder, std::uint64_t games) {
  std::map<std::string, std::vector<std::string>> logs;
  for (const std::string kind : {"legal", "hidden", "one-slip"}) {
    for (const Game& game : games_in(read_file(fixture("cases/binary/" + kind + ".pb"))))
      logs[kind].push_back(log_of({game}));
  }
  OutputFile file(folder.path("cases.pb"));
  Random random(1);
  for (; games > 0; --games) {
    const std::size_t percentile = random.below(100);
    const char* const unusual = percentile < 95 ? "hidden" : "one-slip";
    const std::vector<std::string>& kind = logs[percentile < 70 ? "legal" : unusual];
    file.write(random.pick(kind));
  }
  file.finish();
  return folder.path("cases.pb");
}

void print_ratios(std::string_view games, const std::string& log, int runs) {
  const std::string verify = "measured $qalaa verify --summary " + log;
  std::vector<std::string> commands{"measured ${qalaa}_parse_only " + log, verify + " --jobs 1", verify + " --jobs 2"};
  // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing here changes the environment.
  const bool with_release = std::getenv("QALAA_RELEASED") != nullptr;
  if (with_release) commands.push_back("measured \"$QALAA_RELEASED\" verify --summary --jobs 1 " + log);
  const std::vector<Cost> costs = best_costs(commands, runs);
  const auto ratio = [&costs](const Cost& cost) {
    return fmt::format("{:.2f} of it", cost.seconds / costs[0].seconds);
  };
  fmt::print("{} games, {} MiB:\n", games, std::filesystem::file_size(log) >> 20U);
  print_row("libprotobuf, parsing only (file mapped)", costs[0], "the baseline");
  print_row("verify --summary, one thread", costs[1], ratio(costs[1]));
  print_row("verify --summary, two threads", costs[2], ratio(costs[2]));
  if (with_release) print_row("the released program, one thread", costs[3], ratio(costs[3]));
}

void bench_verify(const TemporaryFolder& folder) {
  print_ratios("1,000,000 drawn", write_archive_of_cases(folder, 1'000'000), 7);
  const std::string log = write_archive(folder, "million.pb", 1'000'000);
  print_ratios("1,000,000 simulated", log, 7);
  const std::string ten_times = folder.path("ten-million.pb");
  const Ran copied =
      run_script(fmt::format("for _ in {{1..10}}; do cat {} || exit; done >{} && sync {}", log, ten_times, ten_times));
  if (copied.status != 0) throw std::runtime_error(copied.err);
  print_ratios("10,000,000 simulated", ten_times, 2);
}

const BenchPart verify_part("verify", bench_verify);

}  // namespace

}  // namespace qalaa::test
