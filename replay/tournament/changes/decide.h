// Adding the arbiter's decisions to a folder, and taking them back.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "replay/tournament/folder.h"

namespace qalaa {

// Stored together, or not at all.
struct DecisionChanges {
  std::vector<std::string> lines{};
  std::vector<std::size_t> revoked{};  // By serial.
};

struct Decided {
  Snapshot before{};  // Null if the file had a mistake.
  Snapshot after{};
  std::vector<const Decision*> added{};  // Among `after`'s.
  std::vector<Decision> revoked{};       // With the stale ones that were decided again.
  std::string text{};                    // Of the whole file.

  struct Change {
    const Standing* before;
    const Standing* after;
  };
  // The rows of the table whose figures differ.
  std::vector<Change> changes() const;
  // The games that the decisions are about.
  std::vector<const TournamentGame*> games() const;
  // What the arbiter may not expect: such as that nothing changes, or that a player who is out still has a seat.
  std::vector<Problem> remarks() const;
};

// If the decision gives a score that no game under these rules can.
std::optional<Problem> odd_score_in(const Decision& decision, const Rules& rules);

// A log that gives only its players is of the one table that has them. These lines file each such log there, if
// `meets_again` says that its table's players are about to share another.
std::vector<std::string> refiling_lines(const Tournament& tournament, Language language,
                                        const std::function<bool(const SeatedTable&)>& meets_again);

// Checks the changes against the whole tournament, and stores nothing.
Result<Decided> try_decisions(TournamentFolder& folder, const DecisionChanges& changes);
Result<Decided> decide(TournamentFolder& folder, const DecisionChanges& changes);
// The tournament's decisions file, with every decision on a player marked as from before that round. It is for a round
// that makes a cut, or is taken back.
std::string decided_before(std::size_t round, std::string text, const Tournament& tournament);

}  // namespace qalaa
