#include "replay/host/run_study.h"

#include <algorithm>
#include <utility>

#include "replay/host/failure.h"
#include "replay/host/in_order.h"

namespace qalaa {
namespace {

struct DealBatch {
  std::uint64_t first = 0;
  std::uint64_t end = 0;
  std::vector<Balance> balances;
  std::string encoded;
};

// Few enough for progress to show, however slow the bots or long the sweep.
std::uint64_t deals_in_a_batch(const Simulation& simulation) {
  const bool is_slow = std::ranges::any_of(simulation.lineup.bots.values, [](const Contestant& contestant) {
    return contestant.outside || searches(contestant.bot);
  });
  return is_slow ? 1 : 1 + (512 / (1 + simulation.variants.size()));
}

}  // namespace

std::vector<Contrast> run_simulation(const Simulation& simulation, unsigned jobs, LogWriter* writer,
                                     const std::function<void(std::uint64_t)>& progress) {
  std::vector<Balance> balances = simulation.empty_balances();
  std::uint64_t handed_out = 0;
  run_in_order<DealBatch>(
      // A program may remember, so it has to meet the games in one order.
      simulation.lineup.has_outside_bot() ? 1 : jobs,
      [&](DealBatch& batch) {
        batch.first = handed_out;
        batch.end = handed_out = std::min(simulation.games, handed_out + deals_in_a_batch(simulation));
        return batch.first < batch.end;
      },
      [&](DealBatch& batch) {
        std::function<void(const Game&)> write;
        if (writer != nullptr) write = [&](const Game& game) { writer->encode(game, batch.encoded); };
        batch.balances = simulation.empty_balances();
        required(simulation.play(batch.first, batch.end, batch.balances, write));
      },
      [&](DealBatch& batch) {
        for (std::size_t index = 0; index < balances.size(); ++index) balances[index].add(batch.balances[index]);
        if (writer != nullptr) writer->write(batch.encoded);
        batch.encoded.clear();
        progress(batch.end);
      });
  return simulation.contrasts(balances);
}

void run_study(Study& study, std::span<const Bot> styles, unsigned jobs, LogWriter* writer,
               const std::function<void(std::uint64_t, std::uint64_t)>& progress) {
  const Simulation& plan = study.plan;
  study.trials = {{plan.lineup, {}}};
  for (const Bot style : styles) {
    const Lineup lineup{{{style, style, style, style}}, false, plan.lineup.seed};
    if (lineup.names(plan.players()) != plan.lineup.names(plan.players())) study.trials.push_back({lineup, {}});
  }
  const std::uint64_t sides = 1 + plan.variants.size();
  std::uint64_t deals_before = 0;
  for (Trial& trial : study.trials) {
    Simulation simulation = plan;
    simulation.lineup = trial.lineup;
    trial.comparisons = run_simulation(simulation, jobs, std::exchange(writer, nullptr), [&](std::uint64_t deals) {
      progress(sides * (deals_before + deals), sides * study.trials.size() * plan.games);
    });
    deals_before += plan.games;
  }
}

}  // namespace qalaa
