#include <fmt/format.h>
#include <algorithm>
#include <chrono>
#include "engine/outlook.h"
#include "replay/simulation/match.h"
#include "replay/verifier/timeline.h"
#include "tests/bench/bench.h"

namespace qalaa::test {

namespace {

void bench_outlook(const TemporaryFolder& /*folder*/) {
  std::array<std::vector<double>, 2> millis;
  std::size_t stopped = 0;
  Match match;
  Game game;
  for (std::uint64_t number = 0; number < 1000; ++number) {
    match.play({.seed = 2}, {EnumSet<Option, std::uint8_t>::from_bits(number % 128)}, number);
    match.write_to(game);
    if (number % 3 > 0) hide_cards(game, number % 3 == 1 ? std::optional(all_colours[number % 4]) : std::nullopt);
    const Timeline timeline(game, game.rules);
    for (std::size_t moves = 0; moves < timeline.size(); ++moves) {
      const auto start = std::chrono::steady_clock::now();
      stopped += outlook_of(timeline.after(moves), timeline.hindsight_after(moves)).search_stopped ? 1U : 0U;
      millis.at(std::min<std::size_t>(moves, 1))
          .push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
  }
  fmt::print("The exact outlook, with every mix of options, and all, one or no hands known; searches stopped: {}\n",
             stopped);
  for (std::vector<double>& times : millis) {
    std::ranges::sort(times);
    fmt::print("  {} {}: median {:.3f} ms, worst {:.1f} ms\n", times.size(),
               &times == millis.data() ? "openings" : "later positions", times[times.size() / 2], times.back());
  }
  print_row("explain, a hidden first move, with chances",
            cost_of("echo blue salam | measured $qalaa explain - --move 1"), "");
}

const BenchPart outlook_part("outlook", bench_outlook);

}  // namespace

}  // namespace qalaa::test
