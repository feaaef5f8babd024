#include <fmt/format.h>

#include "tests/bench/bench.h"
#include "tests/support/program.h"

namespace qalaa::test {
namespace {

void bench_house_rules(const TemporaryFolder& folder) {
  const std::string rules = folder.write("three.json", R"({"house_rules": ["bar salam if salam by me >= 2",
      "bar attack if hit on target since turn by target >= 1", "add 1 per defend by me on others"]})");
  std::vector<std::string> commands;
  for (const std::string& edition : {std::string("standard"), rules}) {
    const std::string log = folder.path(fmt::format("house-{}.pb", commands.size()));
    const Ran made = run_qalaa({"simulate", "--games", "1000000", "--hide", "25%", "--rules", edition, "-o", log});
    if (made.status != 0) throw std::runtime_error(made.err);
    commands.push_back("measured $qalaa verify --summary --jobs 1 " + log);
  }
  const std::vector<Cost> costs = best_costs(commands, 7);
  print_row("1,000,000 games with no house rule", costs[0], "the baseline");
  print_row("the same, each with three", costs[1], fmt::format("{:.2f} of it", costs[1].seconds / costs[0].seconds));
}

const BenchPart house_rules_part("house-rules", bench_house_rules);

}  // namespace
}  // namespace qalaa::test
