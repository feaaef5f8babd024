// What a change of rules did to recorded games, in words and counts.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "replay/analysis/diff/rule_change.h"
#include "replay/views/audience.h"
#include "replay/views/json.h"
#include "replay/views/texts.h"

namespace qalaa {

// A headline, and then a line for each thing that changed.
std::vector<std::string> change_lines(const LogEntry& entry, const GameChange& change, Language language,
                                      Medium medium);

struct ChangeCounts {
  std::uint64_t games = 0;
  std::uint64_t changed = 0;
  std::uint64_t became_illegal = 0;
  std::uint64_t became_legal = 0;
  std::uint64_t changed_winner = 0;
  std::uint64_t changed_scores = 0;
  std::uint64_t unreadable = 0;
  std::uint64_t added = 0;
  std::uint64_t missing = 0;
  std::uint64_t undecided = 0;
  std::uint64_t winner_undecided = 0;
  std::uint64_t left_out = 0;  // Void games, and copies. They are not among `games`.

  static ChangeCounts of(const GameChange& change);
  Json json() const;
  std::string summary(const Texts& texts) const;
};

// Counts each game once, by the copy of it that shows most.
class ChangeTally {
 public:
  // Takes the counts of one log, and what is the same for its copies. Returns false if it is left out.
  bool add(ChangeCounts log, std::optional<std::size_t> identity = {});
  const ChangeCounts& counts() const { return counts_; }

 private:
  enum class Shown : std::uint8_t { Nothing, Doubt, Change };

  ChangeCounts counts_;
  std::unordered_map<std::size_t, Shown> shown_;
};

}  // namespace qalaa
