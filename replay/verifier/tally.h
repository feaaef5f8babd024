#pragma once

#include <array>
#include <cstdint>

#include "replay/verifier/judgement.h"

namespace qalaa {

// Counts over many games.
struct Tally {
  std::array<std::uint64_t, all_verdicts.size()> verdicts{};
  std::uint64_t games = 0;
  std::uint64_t findings = 0;
  std::uint64_t hits = 0;
  std::uint64_t defensible_hits = 0;  // Those that somebody is proved to have been able to stop.
  std::uint64_t doubtful_hits = 0;    // Those of which the log does not tell whether anybody was.

  EnumSet<Verdict> unsettled{};  // The verdicts of the games that no decision covers.

  std::uint64_t of(Verdict verdict) const { return verdicts[static_cast<std::size_t>(verdict)]; }

  void add(const Judgement& judgement, bool settled) {
    ++games;
    ++verdicts[static_cast<std::size_t>(judgement.verdict)];
    if (!settled) unsettled.insert(judgement.verdict);
    findings += judgement.findings.size();
    hits += judgement.hits.size();
    for (const Hit& hit : judgement.hits) {
      defensible_hits += hit.could_defend.empty() ? 0U : 1U;
      doubtful_hits += hit.in_doubt ? 1U : 0U;
    }
  }
  void add(const Tally& other) {
    for (std::size_t verdict = 0; verdict < verdicts.size(); ++verdict) verdicts[verdict] += other.verdicts[verdict];
    unsettled = unsettled | other.unsettled;
    games += other.games;
    findings += other.findings;
    hits += other.hits;
    defensible_hits += other.defensible_hits;
    doubtful_hits += other.doubtful_hits;
  }
};

}  // namespace qalaa
