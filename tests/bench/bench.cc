// `./dev bench [PART]...` prints the figures of docs/performance.md.
#include "tests/bench/bench.h"
#include <fmt/format.h>
#include <algorithm>
#include <map>
#include "replay/analysis/simulation/match.h"
#include "replay/analysis/simulation/slips.h"
#include "tests/support/games.h"

namespace qalaa::test {

namespace {

std::map<std::string_view, BenchPart::Run>& parts() {
  static std::map<std::string_view, BenchPart::Run> all;
  return all;
}

}  // namespace

BenchPart::BenchPart(std::string_view name, Run run) { parts()[name] = run; }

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

void print_row(std::string_view what, const Cost& cost, const std::string& remark) {
  fmt::print("  {:<44} {:7.3f} s {:7.1f} MiB  {}\n", what, cost.seconds, cost.mebibytes, remark);
}

void print_rate(std::string_view what, double games, const std::string& command) {
  const Cost cost = best_costs({"measured $qalaa " + command}, 3).front();
  print_row(what, cost, fmt::format("{:.0f} a second", games / cost.seconds));
}

}  // namespace qalaa::test

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): a failure should end the run, with its message.
  using namespace qalaa::test;
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  for (const auto& [name, part] : parts()) {
    if (arguments.empty() || std::ranges::count(arguments, name) > 0) part(TemporaryFolder());
  }
}
