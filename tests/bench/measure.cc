#include "tests/bench/measure.h"

#include <chrono>
#include <stdexcept>

#include "tests/support/program.h"

namespace qalaa::test {

// GNU time measures the memory, because a child of this large process would inherit its peak.
Cost cost_of(const std::string& command) {
  const auto start = std::chrono::steady_clock::now();
  const Ran ran = run_script("measured() { /usr/bin/time --quiet -f 'peak %M' \"$@\" >/dev/null; }; " + command);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  const std::size_t peak = ran.err.rfind("peak ");
  if (ran.status > 1 || peak == std::string::npos) throw std::runtime_error(command + ": " + ran.err);
  return {elapsed.count(), std::stod(ran.err.substr(peak + 5)) / 1024};
}

std::vector<Cost> best_costs(const std::vector<std::string>& commands, int runs) {
  std::vector<Cost> best(commands.size());
  for (int round = 0; round < runs; ++round) {
    for (std::size_t index = 0; index < commands.size(); ++index) {
      const Cost cost = cost_of(commands[index]);
      best[index] = {round == 0 ? cost.seconds : std::min(cost.seconds, best[index].seconds),
                     std::max(cost.mebibytes, best[index].mebibytes)};
    }
  }
  return best;
}

}  // namespace qalaa::test
