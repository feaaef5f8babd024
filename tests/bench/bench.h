// What the parts of the benchmark share.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include "tests/bench/measure.h"
#include "tests/support/files.h"

namespace qalaa::test {

// One of these at namespace scope adds a part to `./dev bench`.
struct BenchPart {
  using Run = void (*)(const TemporaryFolder&);

  BenchPart(std::string_view name, Run run);
};

// Simulated games in the format that the name gives: 70% fully recorded, 25% with hidden cards and 5% with a slip.
// Each player of a tournament has ten games.
std::string write_archive(const TemporaryFolder& folder, const std::string& name, std::uint64_t games);

void print_row(std::string_view what, const Cost& cost, const std::string& remark);
// `command` is qalaa's arguments.
void print_rate(std::string_view what, double games, const std::string& command);

}  // namespace qalaa::test
