#include <algorithm>
#include <map>

#include "replay/tournament/audit/audit.h"
#include "replay/tournament/audit/chance.h"

namespace qalaa {
namespace {

struct Hitter {
  std::vector<RandomDraw> draws;
  BaseHits seen;
  std::vector<Signal::Lead> leads;

  void add(const AuditedMove& hit, std::size_t game) {
    const bool found = hit.type == AuditedMove::Type::BaseFound;
    draws.emplace_back(RandomDraw{found ? 1 : 0, std::vector<int>(hit.standing)}).possible.front() = 1;
    ++seen.hits;
    seen.expected += 1.0 / hit.standing;
    if (!found) return;
    ++seen.found;
    if (leads.empty() || leads.back().game != game) leads.push_back({game});
    leads.back().moves.push_back(hit.move);
  }
};

}  // namespace

Detected base_hits_in(std::span<const AuditedGame> games) {
  std::map<std::size_t, Hitter> hitters;
  for (std::size_t game = 0; game < games.size(); ++game) {
    for (const Colour seat : games[game].seated) hitters.try_emplace(games[game].players[seat]);
    for (const AuditedMove& deed : games[game].deeds) {
      if (deed.standing > 0) hitters[games[game].players[deed.by]].add(deed, game);
    }
  }
  std::vector<double> least;
  least.reserve(hitters.size());
  for (const auto& [player, hitter] : hitters) least.push_back(least_chance(hitter.draws));
  const auto factor = static_cast<double>(detectors * correction_for(least, false_alarm_rate / detectors));

  Detected detected{.looked_at = hitters.size()};
  for (auto& [player, hitter] : hitters) {
    if (least_chance(hitter.draws) * factor > false_alarm_rate) continue;
    ++detected.testable;
    const double chance = is_ordinary(hitter.draws) ? 1 : chance_of_total(hitter.draws);
    if (chance * factor <= false_alarm_rate)
      detected.signals.push_back({{player}, hitter.seen, chance, chance * factor, std::move(hitter.leads)});
  }
  std::ranges::stable_sort(detected.signals, {}, &Signal::chance);
  return detected;
}

}  // namespace qalaa
