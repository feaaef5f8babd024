// How `replay`, `explain` and `compare` pick their game.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/framework/log_flags.h"
#include "replay/analysis/what_if/case.h"

namespace qalaa {

// The games that might be the one meant.
class Candidates {
 public:
  void add(const LogEntry& entry, bool is_selected);
  // Tells of damage that may have hidden the game, if none was found.
  void report_damage(Console& console) const;
  bool empty() const { return games_.empty(); }
  // At least one, and all readable. With too many, it lists them. Throws Failure.
  std::vector<LogEntry> at_most(std::size_t count, Console& console) &&;

 private:
  std::vector<LogEntry> games_;
  std::optional<LogEntry> damage_;
  std::size_t count_ = 0;
};

// One game, the rules to judge it by, and --as.
class CaseFlags {
 public:
  void declare(Flags& flags, MessageId viewer_help);
  bool reads_standard_input() const;

  // The one game that the flags pick, with those rules as its own. Throws Failure.
  LogEntry game(Console& console);
  // Throws Failure if --as names no player of it.
  std::optional<Colour> viewer_in(const Game& game, Language language) const;

  // These two follow game().
  const std::vector<LogFile>& inputs() const { return inputs_; }
  std::string ruling_on(const Case& dispute) const;

 private:
  std::vector<LogFile> inputs_;
  LogFlags logs_;
  RuleFlags rules_;
  std::optional<std::string> viewer_;
};

}  // namespace qalaa
