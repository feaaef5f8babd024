#include <fmt/format.h>
#include "tests/bench/bench.h"

namespace qalaa::test {

namespace {

// Two logs of each game that part at their first move, and four decisions for each, with one long chain of aliases.
void bench_disputes(const TemporaryFolder& folder, std::size_t games) {
  std::string logs;
  std::string decisions;
  for (std::size_t game = 0; game < games; ++game) {
    logs += fmt::format(
        "game: g{0}\nseat blue: A{0}\nseat yellow: B\nseat red: C\nseat green: D\nblue salam\n"
        "game: g{0}\nblue develop\n",
        game);
    decisions += fmt::format("void logs.txt@{}: a draft\nscore g{} blue 9: x\n", (2 * game) + 2, game);
    if (game > 0) decisions += fmt::format("alias A{} = A{}: x\npenalty A0 1: x\n", game - 1, game);
  }
  const std::string call = "standings " + folder.write("logs.txt", logs);
  print_rate(fmt::format("standings of {} conflicts", games), static_cast<double>(games), call);
  print_rate(fmt::format("standings with {} decisions", 4 * games), 4.0 * static_cast<double>(games),
             call + " --decisions " + folder.write("decisions", decisions));
}

void bench_tournament(const TemporaryFolder& folder) {
  fmt::print("Tournaments:\n");
  for (const std::uint64_t games : {10'000U, 100'000U})
    print_rate(fmt::format("standings of {} games", games), static_cast<double>(games),
               "standings " + write_archive(folder, "cup.pb", games));
  for (const std::size_t games : {2'000U, 20'000U}) bench_disputes(folder, games);
  for (const std::string language : {"en", "ar"}) {
    const std::string page = folder.path(language + ".html");
    const Cost cost = cost_of(fmt::format("measured $qalaa report {} --lang {} -o {}",
                                          write_archive(folder, "cup.pb", 1000), language, page));
    print_row("report of 1000 games, " + language, cost,
              fmt::format("{:.2f} MB", static_cast<double>(std::filesystem::file_size(page)) / 1e6));
  }
}

const BenchPart tournament_part("tournament", bench_tournament);

}  // namespace

}  // namespace qalaa::test
