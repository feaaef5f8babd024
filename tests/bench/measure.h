#pragma once

#include <string>
#include <vector>

namespace qalaa::test {

struct Cost {
  double seconds = 0;
  double mebibytes = 0;  // At its peak.
};

// Runs a line of bash, in which $qalaa is the program and `measured` comes before the command to measure.
Cost cost_of(const std::string& command);
// The quickest of several runs of each command, taken in turn so that all meet the same machine.
std::vector<Cost> best_costs(const std::vector<std::string>& commands, int runs);

}  // namespace qalaa::test
