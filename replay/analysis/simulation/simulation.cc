#include "replay/analysis/simulation/simulation.h"

#include <fmt/format.h>

#include <algorithm>

#include "replay/analysis/simulation/slips.h"
#include "replay/host/in_order.h"
#include "replay/views/audience.h"

namespace qalaa {
namespace {

struct Stint {
  std::uint64_t first = 0;
  std::uint64_t end = 0;
  std::vector<Balance> balances;
  std::string encoded;
  Match match;
  Match variant;
  Match scratch;
  Game game;
};

void write_down(const Simulation& simulation, std::uint64_t number, Stint& stint) {
  stint.match.write_to(stint.game);
  stint.game.id = fmt::format("sim-{}-{}", simulation.lineup.seed, number + 1);
  Random scribe = Random::stream(~simulation.lineup.seed, number);
  const bool hide = scribe.below(Simulation::always) < simulation.hidden;
  if (scribe.below(Simulation::always) < simulation.slipped) inject_any_slip(stint.game, scribe);
  if (hide) stint.game = view_of(stint.game, Audience::Public);
}

void play_stint(const Simulation& simulation, const LogWriter* writer, Stint& stint) {
  const Lineup& lineup = simulation.lineup;
  for (std::uint64_t number = stint.first; number < stint.end; ++number) {
    stint.match.play(lineup, simulation.rules, number);
    const Observations before = observe(stint.match, lineup, number, stint.scratch);
    if (writer != nullptr) {
      write_down(simulation, number, stint);
      writer->encode(stint.game, stint.encoded);
    }
    if (simulation.variants.empty()) stint.balances.front().add(before);
    for (std::size_t index = 0; index < simulation.variants.size(); ++index) {
      if (simulation.variants[index] == simulation.rules) {
        stint.balances[index].add(before, before);
        continue;
      }
      stint.variant.play(lineup, simulation.variants[index], number);
      stint.balances[index].add(before, observe(stint.variant, lineup, number, stint.scratch));
      stint.balances[index].count_uses(stint.match, stint.variant);
    }
  }
}

// Short enough for progress to show, however slow the bots or long the sweep.
std::uint64_t stint_length(const Simulation& simulation) {
  const bool is_slow = std::ranges::any_of(simulation.lineup.bots.values, [](const Contestant& contestant) {
    return contestant.outside || searches(contestant.bot);
  });
  return is_slow ? 1 : 1 + (512 / (1 + simulation.variants.size()));
}

}  // namespace

int Simulation::players() const {
  int most = rules.set_up.players;
  for (const Rules& variant : variants) most = std::max<int>(most, variant.set_up.players);
  return most;
}

std::vector<Contrast> Simulation::run(unsigned jobs, LogWriter* writer, const Progress& progress) const {
  std::vector<Balance> blank;
  bool teams = rules.has(Option::Teams);
  for (const Rules& variant : variants) {
    blank.emplace_back(lineup, rules, variant);
    teams = teams || variant.has(Option::Teams);
  }
  if (variants.empty()) blank.emplace_back(lineup, rules, std::nullopt);

  std::vector<Balance> balances = blank;
  const std::uint64_t length = stint_length(*this);
  std::uint64_t handed_out = 0;
  run_in_order<Stint>(
      // A program may remember, so it has to meet the games in one order.
      lineup.has_outside_bot() ? 1 : jobs,
      [&](Stint& stint) {
        stint.first = handed_out;
        stint.end = handed_out = std::min(games, handed_out + length);
        stint.balances = blank;
        return stint.first < stint.end;
      },
      [&](Stint& stint) { play_stint(*this, writer, stint); },
      [&](Stint& stint) {
        for (std::size_t index = 0; index < balances.size(); ++index) balances[index].add(stint.balances[index]);
        if (writer != nullptr) writer->write(stint.encoded);
        stint.encoded.clear();
        progress(stint.end);
      });

  const std::vector<Figure> figures = figures_for(lineup, players(), teams);
  std::vector<Contrast> comparisons;
  comparisons.reserve(balances.size());
  for (const Balance& balance : balances) comparisons.push_back(balance.comparison(figures, balances.size()));
  return comparisons;
}

}  // namespace qalaa
