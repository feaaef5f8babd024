#include <fmt/format.h>
#include <algorithm>
#include <chrono>
#include "engine/outlook.h"
#include "replay/analysis/simulation/match.h"
#include "replay/verifier/timeline.h"
#include "tests/bench/bench.h"
#include "tests/support/games.h"

namespace qalaa::test {

namespace {

void bench_outlook(const TemporaryFolder& /*folder*/) {
  std::array<std::vector<double>, 2> millis;
  std::size_t stopped = 0;
  Match match;
  Game game;
  for (std::uint64_t number = 0; number < 1000; ++number) {
    match.play({.seed = 2}, {EnumSet<Option>::from_bits(number % 128)}, number);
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

// Every hand is hidden, which leaves the search the most to try.
void bench_edition_outlook(const TemporaryFolder& /*folder*/) {
  Rules rules{.points = {.hit = 1, .gift = 1}};
  rules.set(Option::TieToBase);
  std::array<double, 2> worst_millis{};
  std::array<int, 2> positions{};
  std::array<int, 2> stopped{};
  Match match;
  Game game;
  for (std::uint64_t number = 0; number < 128; ++number) {
    rules.options = EnumSet<Option>::from_bits(static_cast<std::uint32_t>(number) % 128);
    rules.set(Option::Teams, number % 3 == 0)
        .set(Option::RefusalIsFinal, number % 5 < 2)
        .set(Option::NoGifts, number % 7 < 2);
    match.play({.seed = 3}, rules, number);
    match.write_to(game);
    hide_cards(game);
    const Timeline timeline(game, rules);
    for (std::size_t moves = number % 4; moves < timeline.size(); moves += 4) {
      const std::size_t stage = timeline.after(moves).hands().cards_held() <= always_exact_cards ? 1 : 0;
      const auto start = std::chrono::steady_clock::now();
      stopped.at(stage) += outlook_of(timeline.after(moves), timeline.hindsight_after(moves)).search_stopped ? 1 : 0;
      const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
      worst_millis.at(stage) = std::max(worst_millis.at(stage), taken.count());
      ++positions.at(stage);
    }
  }
  fmt::print("The outlook of editions with earned points, teams and house rules, and no hand known:\n");
  for (std::size_t stage = 0; stage < positions.size(); ++stage) {
    fmt::print("  {} positions with {} {} cards: {} with a value missing, worst {:.0f} ms\n", positions.at(stage),
               stage == 0 ? "over" : "up to", always_exact_cards, stopped.at(stage), worst_millis.at(stage));
  }
}

const BenchPart edition_outlook_part("edition-outlook", bench_edition_outlook);
const BenchPart outlook_part("outlook", bench_outlook);

}  // namespace

}  // namespace qalaa::test
