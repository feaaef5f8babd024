#include <fmt/format.h>

#include "tests/bench/bench.h"
#include "tests/support/program.h"

namespace qalaa::test {
namespace {

std::string started_cup(const TemporaryFolder& folder, std::size_t players, const std::string& flags) {
  std::string list = "name,club\n";
  for (std::size_t player = 0; player < players; ++player)
    list += fmt::format("Player {},Club {}\n", player, player / 3);
  const std::string cup = folder.path("cup");
  run_script(fmt::format("rm -rf {0}; $qalaa init {0} --players {1} {2}", cup, folder.write("list.csv", list), flags));
  return cup;
}

std::string results_of(const nlohmann::json& round) {
  std::string text;
  for (const nlohmann::json& table : round["tables"]) {
    text += fmt::format("game: {}\nresult:", table["id"].get<std::string>());
    for (const nlohmann::json& seat : table["seats"])
      text += fmt::format(" {} {},", seat["colour"].get<std::string>(), 4 + (std::hash<std::string>()(text) % 12));
    text += "\n";
  }
  return text;
}

void time_rounds(const TemporaryFolder& folder, const std::string& system, std::size_t players, std::size_t rounds) {
  const std::string cup =
      started_cup(folder, players, fmt::format("--system {} --rounds {} --results-only", system, rounds));
  Cost slowest;
  std::size_t repeats = 0;
  for (std::size_t number = 1; number <= rounds; ++number) {
    const Cost cost = cost_of(fmt::format("measured $qalaa pair {}", cup));
    if (cost.seconds > slowest.seconds) slowest = cost;
    const nlohmann::json round = qalaa_json({"pair", cup, "--round", std::to_string(number)});
    repeats += round["repeats"].get<std::size_t>();
    folder.write(fmt::format("cup/logs/{}.txt", number), results_of(round));
  }
  print_row(fmt::format("{}, {} players, {} rounds", system, players, rounds), slowest,
            fmt::format("{} repeats", repeats));
}

void bench_pairing(const TemporaryFolder& folder) {
  fmt::print("Seating, in clubs of three; the slowest round:\n");
  for (const auto& [players, rounds] : std::vector<std::pair<std::size_t, std::size_t>>{
           {16, 5}, {20, 5}, {24, 5}, {28, 7}, {32, 8}, {40, 8}, {64, 10}, {22, 5}, {30, 8}, {48, 10}, {1000, 10}})
    time_rounds(folder, "rotation", players, rounds);
  for (const std::size_t players : {32U, 1000U}) time_rounds(folder, "swiss", players, 6);
}

const BenchPart pairing_part("pairing", bench_pairing);

}  // namespace
}  // namespace qalaa::test
