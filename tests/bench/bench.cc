// `./dev bench [PART]...` prints the figures of docs/performance.md.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <map>

#include "engine/outlook.h"
#include "replay/simulation/match.h"
#include "replay/simulation/slips.h"
#include "replay/verifier/timeline.h"
#include "tests/bench/measure.h"
#include "tests/kit/browser.h"

namespace qalaa::test {
namespace {

// 70% fully recorded, 25% with hidden cards and 5% with a slip. Each player of a tournament has ten games.
std::string write_archive(const TemporaryFolder& folder, const std::string& name, std::uint64_t games) {
  OutputFile file(folder.path(name));
  LogWriter writer(file, type_named(name).format.value(), Compression::None,
                   name.starts_with("ar.") ? Language::Arabic : Language::English);
  Match match;
  Game game;
  Random random(1);
  for (std::uint64_t number = 0; number < games; ++number) {
    match.play({{{Bot::Greedy, Bot::Random, Bot::Greedy, Bot::Random}}, true, 1}, {}, number);
    match.write_to(game);
    game.id = fmt::format("game-{}", number);
    for (std::uint64_t seat = 4 * number; Seat & player : game.seats)
      player.name = fmt::format("Player {}", seat++ % (games * 4 / 10));
    if (number % 20 == 0) inject_any_slip(game, random);
    if (number % 4 == 1) hide_cards(game);
    std::string encoded;
    writer.encode(game, encoded);
    writer.write(encoded);
  }
  writer.finish();
  return folder.path(name);
}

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

void print_row(std::string_view what, const Cost& cost, const std::string& remark) {
  fmt::print("  {:<44} {:7.3f} s {:7.1f} MiB  {}\n", what, cost.seconds, cost.mebibytes, remark);
}

void print_rate(std::string_view what, double games, const std::string& command) {
  const Cost cost = best_costs({"measured $qalaa " + command}, 3).front();
  print_row(what, cost, fmt::format("{:.0f} a second", games / cost.seconds));
}

void print_ratios(std::string_view games, const std::string& log, int runs) {
  const std::string verify = "measured $qalaa verify --summary " + log;
  const std::vector<Cost> costs =
      best_costs({"measured ${qalaa}_parse_only " + log, verify + " --jobs 1", verify + " --jobs 2"}, runs);
  const auto ratio = [&costs](const Cost& cost) {
    return fmt::format("{:.2f} of it", cost.seconds / costs[0].seconds);
  };
  fmt::print("{} games, {} MiB:\n", games, std::filesystem::file_size(log) >> 20U);
  print_row("libprotobuf, parsing only (file mapped)", costs[0], "the baseline");
  print_row("verify --summary, one thread", costs[1], ratio(costs[1]));
  print_row("verify --summary, two threads", costs[2], ratio(costs[2]));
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

void bench_formats(const TemporaryFolder& folder) {
  constexpr int games = 20'000;
  fmt::print("20,000 games, one thread:\n");
  const std::string log = write_archive(folder, "some.pb", games);
  for (const std::string format : {"json", "text"})
    print_rate("writing the report as " + format, games, fmt::format("verify --jobs 1 --format {} {}", format, log));
  for (const std::string name : {"en.jsonl", "en.txtpb", "en.txt", "ar.txt", "en.csv"})
    print_rate("reading " + name, games, "verify --jobs 1 --summary " + write_archive(folder, name, games));
}

void bench_simulate(const TemporaryFolder& /*folder*/) {
  fmt::print("simulate, one thread:\n");
  for (const auto& [bot, games] :
       {std::pair("random", 100'000), {"random", 1'000'000}, {"greedy", 100'000}, {"search", 40}}) {
    print_rate(fmt::format("{} {} games", games, bot), games,
               fmt::format("simulate --jobs 1 --bots {} --games {}", bot, games));
  }
}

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

void bench_growth(const TemporaryFolder& folder) {
  fmt::print("Growth:\n");
  for (const int moves : {2500, 10'000}) {
    print_rate(
        fmt::format("verify, one game of {} faulty moves", moves), moves,
        "verify " + folder.write("faulty.txt",
                                 run_script(fmt::format("yes 'red attack red with blue base' | head -{}", moves)).out));
  }
  const std::string lines = read_file(write_archive(folder, "typed.txt", 50));
  const std::string record =
      fmt::format("measured $qalaa record {} <{}", folder.path("a.journal"), folder.write("typed.txt", lines));
  print_row("record 50 games in a new journal", cost_of(record), "");
  for (int round = 0; round < 8; ++round) cost_of(record);
  print_row("the same after 450 games, opening included", cost_of(record), "");
}

}  // namespace
}  // namespace qalaa::test

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): a failure should end the run, with its message.
  using namespace qalaa::test;
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  for (const auto& [name, part] : {std::pair("verify", &bench_verify),
                                   {"formats", bench_formats},
                                   {"simulate", bench_simulate},
                                   {"outlook", bench_outlook},
                                   {"tournament", bench_tournament},
                                   {"growth", bench_growth}}) {
    if (arguments.empty() || std::ranges::count(arguments, name) > 0) part(TemporaryFolder());
  }
}
