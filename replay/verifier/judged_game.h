#pragma once

#include <optional>
#include <vector>

#include "replay/core/log_entry.h"
#include "replay/verifier/explanation.h"
#include "replay/verifier/judge.h"
#include "replay/verifier/timeline.h"

namespace qalaa {

// An entry with all that a report says of it. The entry must outlive this.
struct JudgedGame {
  JudgedGame(const LogEntry& log_entry, Rules judging_rules, Record record = Record::Complete);

  Verdict verdict() const { return judgement.verdict; }

  const LogEntry& entry;
  Rules rules;
  Judgement judgement;                    // Only its verdict means anything, if that is Unreadable.
  std::vector<Explanation> explanations;  // One for each finding.
  std::optional<Timeline> timeline;       // Only if there are findings.
};

}  // namespace qalaa
