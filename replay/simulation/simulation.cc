#include "replay/simulation/simulation.h"

#include <fmt/format.h>

#include <algorithm>

#include "replay/archive/in_order.h"
#include "replay/simulation/slips.h"

namespace qalaa {
namespace {

struct Stint {
  std::uint64_t first = 0;
  std::uint64_t end = 0;
  Balance balance;
  std::string encoded;
  Match match;
  Match scratch;
  Game game;
};

void write_down(const Simulation& simulation, std::uint64_t number, Stint& stint) {
  stint.match.write_to(stint.game);
  stint.game.id = fmt::format("sim-{}-{}", simulation.lineup.seed, number + 1);
  Random scribe = Random::stream(~simulation.lineup.seed, number);
  const bool hide = scribe.below(Simulation::always) < simulation.hidden;
  if (scribe.below(Simulation::always) < simulation.slipped) inject_any_slip(stint.game, scribe);
  if (hide) hide_cards(stint.game);
}

void play(const Simulation& simulation, const LogWriter* writer, Stint& stint) {
  const Lineup& lineup = simulation.lineup;
  for (std::uint64_t number = stint.first; number < stint.end; ++number) {
    stint.match.play(lineup, simulation.rules, number);
    const Balance::Observations before = Balance::observe(stint.match, lineup, simulation.rules, number, stint.scratch);
    if (writer != nullptr) {
      write_down(simulation, number, stint);
      writer->encode(stint.game, stint.encoded);
    }
    std::optional<Balance::Observations> after;
    if (simulation.compared) {
      stint.match.play(lineup, *simulation.compared, number);
      after = Balance::observe(stint.match, lineup, *simulation.compared, number, stint.scratch);
    }
    stint.balance.add(before, after);
  }
}

}  // namespace

Balance Simulation::run(unsigned jobs, LogWriter* writer, const std::function<void(std::uint64_t)>& progress) const {
  const std::uint64_t stint_length = std::ranges::count(lineup.bots.values, Bot::Search) > 0 ? 4 : 512;
  std::uint64_t handed_out = 0;
  Balance balance;
  run_in_order<Stint>(
      jobs,
      [&](Stint& stint) {
        stint.first = handed_out;
        stint.end = handed_out = std::min(games, handed_out + stint_length);
        return stint.first < stint.end;
      },
      [&](Stint& stint) { play(*this, writer, stint); },
      [&](Stint& stint) {
        balance.add(std::exchange(stint.balance, {}));
        if (writer != nullptr) writer->write(stint.encoded);
        stint.encoded.clear();
        progress(stint.end);
      });
  return balance;
}

}  // namespace qalaa
