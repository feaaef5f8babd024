#include "replay/views/first_record.h"

#include <set>
#include <tuple>

#include "replay/views/replay_json.h"

namespace qalaa {

Game first_record(const LogEntry& entry) {
  Game game = entry.recorded ? *entry.recorded : entry.game;
  game.rules = entry.game.rules;
  return game;
}

std::vector<Finding> lifted_findings(const JudgedGame& judged) {
  if (!judged.entry.recorded || !judged.entry.readable()) return {};
  const Game& game = judged.entry.game;
  std::set<std::tuple<std::size_t, Fault, Colour>> standing;
  for (const Finding& finding : judged.judgement.findings) {
    if (!game.is_inserted(finding.move)) standing.emplace(game.number_of(finding.move), finding.fault, finding.player);
  }
  std::vector<Finding> lifted = judge(*judged.entry.recorded, judged.rules).findings;
  std::erase_if(lifted, [&](const Finding& old) { return standing.contains({old.move, old.fault, old.player}); });
  return lifted;
}

Json lifted_findings_json(const JudgedGame& judged, Language language) {
  const std::vector<Finding> lifted = lifted_findings(judged);
  return lifted.empty() ? Json::array()
                        : findings_json(lifted, first_record(judged.entry), Audience::Arbiter, language);
}

}  // namespace qalaa
