#include <fmt/format.h>
#include "tests/bench/bench.h"
#include "tests/kit/browser.h"

namespace qalaa::test {

namespace {

void bench_tournament(const TemporaryFolder& folder) {
  fmt::print("Tournaments:\n");
  for (const std::uint64_t games : {10'000U, 100'000U})
    print_rate(fmt::format("standings of {} games", games), static_cast<double>(games),
               "standings " + write_archive(folder, "cup.pb", games));
  for (const std::string language : {"en", "ar"}) {
    const std::string page = folder.path(language + ".html");
    const Cost cost = cost_of(fmt::format("measured $qalaa report {} --lang {} -o {}",
                                          write_archive(folder, "cup.pb", 1000), language, page));
    Browser browser;
    browser.open(page + "#game-1000-move-5");
    const double ready = browser.value_of("document.querySelector('.seat') && performance.now()");
    print_row("report of 1000 games, " + language, cost,
              fmt::format("{:.2f} MB, a replay drawn in {:.0f} ms",
                          static_cast<double>(std::filesystem::file_size(page)) / 1e6, ready));
  }
}

const BenchPart tournament_part("tournament", bench_tournament);

}  // namespace

}  // namespace qalaa::test
