#include "replay/analysis/scenario/scenario.h"

#include "engine/clauses.h"

namespace qalaa {

std::vector<Mismatch> mismatches_of(const Expectation& expected, const Judgement& judgement) {
  std::vector<Mismatch> mismatches;
  const bool is_unreadable = judgement.verdict == Verdict::Unreadable;
  if (expected.verdict ? expected.verdict != judgement.verdict : is_unreadable)
    mismatches.emplace_back(OtherVerdict{expected.verdict.value_or(Verdict::Legal), judgement.verdict});
  if (is_unreadable) return mismatches;

  std::set<FaultAt> findings;
  for (const Finding& finding : judgement.findings) findings.insert({finding.move, finding.fault});
  // A bare "illegal" could never hold if it also meant that there are no findings.
  const bool any_will_do = expected.verdict == Verdict::Illegal && expected.findings.empty();
  if (!any_will_do && findings != expected.findings)
    mismatches.emplace_back(OtherFindings{expected.findings, findings});
  for (const Claim& score : expected.scores) {
    const PossibleScores& got = judgement.scores[score.player];
    if (got.size() != 1 || got.front() != score.points)
      mismatches.emplace_back(OtherScore{score.player, score.points, got});
  }
  if (!expected.winners.empty() && expected.winners != judgement.winners)
    mismatches.emplace_back(OtherWinners{expected.winners, judgement.winners});
  return mismatches;
}

void Coverage::add(const Rules& rules, const Judgement& judgement) {
  for (const Fault fault : every_fault) {
    if (can_occur(fault, rules)) possible.insert(fault);
  }
  for (const Finding& finding : judgement.findings) shown.insert(finding.fault);
}

}  // namespace qalaa
