#include <fmt/format.h>

#include <filesystem>

#include "tests/bench/bench.h"
#include "tests/support/program.h"

namespace qalaa::test {
namespace {

// `command_for` makes an input of that size, and returns qalaa's arguments. A linear cost grows at most ten times.
template <class Make>
void print_growth(std::string_view what, int size, Make command_for) {
  const std::vector<Cost> costs =
      best_costs({"measured $qalaa " + command_for(size), "measured $qalaa " + command_for(10 * size)}, 3);
  print_row(fmt::format("{}: {}", what, size), costs[0], "");
  print_row(fmt::format("{}: {}", what, 10 * size), costs[1],
            fmt::format("{:.1f} times as long", costs[1].seconds / costs[0].seconds));
}

std::string repeated_lines(std::string_view lines, int times) {
  std::string text;
  for (int time = 0; time < times; ++time) text += lines;
  return text;
}

// Each has a log, and a link to each of the next nine.
std::string linked_folders(const TemporaryFolder& folder, int count) {
  const std::string top = fmt::format("linked{}", count);
  for (int from = 0; from < count; ++from) {
    folder.write(fmt::format("{}/{}/game.txt", top, from), "blue salam\n");
    for (int step = 1; step <= 9; ++step) {
      std::filesystem::create_directory_symlink(fmt::format("../{}", (from + step) % count),
                                                folder.path(fmt::format("{}/{}/link{}", top, from, step)));
    }
  }
  return folder.path(top);
}

std::string conflicting_logs(const TemporaryFolder& folder, int count) {
  std::string text;
  for (int log = 0; log < count; ++log)
    text += fmt::format("game: final\nblue salam\nresult: blue {}, yellow {}\n", log % 100, log / 100);
  return folder.write(fmt::format("conflicts{}.txt", count), text);
}

void bench_growth(const TemporaryFolder& folder) {
  fmt::print("Growth, at one and ten times the size:\n");
  print_growth("verify, folders that link to each other", 200,
               [&](int count) { return "verify --summary " + linked_folders(folder, count); });
  print_growth("report, conflicting logs of one game", 1000,
               [&](int count) { return "report -o - " + conflicting_logs(folder, count); });
  for (const std::string command : {"verify", "report -o -"}) {
    print_growth(command.substr(0, command.find(' ')) + ", faulty moves in one game", 1000, [&](int moves) {
      const std::string round = "red attack red with blue base\nblue attack green\nblue hit base\ngreen develop\n";
      return command + " " + folder.write(fmt::format("faulty{}.txt", moves), repeated_lines(round, moves / 4));
    });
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
