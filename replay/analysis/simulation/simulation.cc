#include "replay/analysis/simulation/simulation.h"

#include <fmt/format.h>

#include <algorithm>

#include "replay/analysis/simulation/slips.h"
#include "replay/core/list_of.h"
#include "replay/views/audience.h"

namespace qalaa {
namespace {

void write_down(const Simulation& simulation, const Match& match, std::uint64_t number, Game& game) {
  match.write_to(game);
  game.id = fmt::format("sim-{}-{}", simulation.lineup.seed, number + 1);
  Random scribe = Random::stream(~simulation.lineup.seed, number);
  const bool hide = scribe.below(Simulation::always) < simulation.hidden;
  if (scribe.below(Simulation::always) < simulation.slipped) inject_any_slip(game, scribe);
  if (hide) game = view_of(game, Audience::Public);
}

}  // namespace

int Simulation::players() const {
  int most = rules.set_up.players;
  for (const Rules& variant : variants) most = std::max<int>(most, variant.set_up.players);
  return most;
}

std::vector<Balance> Simulation::empty_balances() const {
  if (variants.empty()) return {Balance(lineup, rules, std::nullopt)};
  return list_of(variants, [this](const Rules& variant) { return Balance(lineup, rules, variant); });
}

Result<> Simulation::play(std::uint64_t first, std::uint64_t end, std::vector<Balance>& balances,
                          const std::function<void(const Game&)>& write) const {
  Match match;
  Match variant;
  Match scratch;
  Game game;
  for (std::uint64_t number = first; number < end; ++number) {
    const auto observed = [&](Match& one, const Rules& under) {
      return one.play(lineup, under, number).and_then([&] { return observe(one, lineup, number, scratch); });
    };
    const Result<Observations> before = observed(match, rules);
    if (!before) return tl::unexpected(before.error());
    if (write) {
      write_down(*this, match, number, game);
      write(game);
    }
    if (variants.empty()) balances.front().add(*before);
    for (std::size_t index = 0; index < variants.size(); ++index) {
      const bool is_same = variants[index] == rules;
      const Result<Observations> after = is_same ? before : observed(variant, variants[index]);
      if (!after) return tl::unexpected(after.error());
      balances[index].add(*before, *after);
      if (!is_same) balances[index].count_uses(match, variant);
    }
  }
  return {};
}

std::vector<Contrast> Simulation::contrasts(const std::vector<Balance>& balances) const {
  const auto has_teams = [](const Rules& some) { return some.has(Option::Teams); };
  const bool teams = has_teams(rules) || std::ranges::any_of(variants, has_teams);
  const std::vector<Figure> figures = figures_for(lineup, players(), teams);
  return list_of(balances, [&](const Balance& balance) { return balance.comparison(figures, balances.size()); });
}

}  // namespace qalaa
