// How `replay`, `explain` and `compare` pick their games. Everything here throws Failure.
#pragma once

#include <algorithm>

#include "cli/framework/destination.h"
#include "cli/framework/log_flags.h"

namespace qalaa {

// The logs, the rules to judge them by, and --as.
class CaseFlags {
 public:
  void declare(Flags& flags, std::optional<MessageId> viewer_help = {});
  bool reads_standard_input() const { return std::ranges::count(logs_.paths, "-") > 0; }
  const Registry& registry() const { return logs_.registry(); }

  // The one or two games that the flags pick, with those rules as their own.
  std::vector<LogEntry> games(std::size_t wanted, Console& console);
  std::optional<Colour> viewer_in(const Game& game, Language language) const;
  void write_ruling(const Destination& output, Console& console);

 private:
  LogFlags logs_;
  RuleFlags rules_;
  std::optional<std::string> viewer_;
};

}  // namespace qalaa
