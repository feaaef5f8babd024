#include "replay/verifier/judged_game.h"

namespace qalaa {

JudgedGame::JudgedGame(const LogEntry& log_entry, Rules judging_rules, Record record)
    : entry(log_entry), rules(std::move(judging_rules)) {
  if (!entry.readable()) {
    judgement.verdict = Verdict::Unreadable;
    return;
  }
  judge(entry.game, rules, judgement, record);
  if (judgement.findings.empty()) return;
  explanations = explain(entry.game, timeline.emplace(entry.game, rules), judgement);
}

}  // namespace qalaa
