// The flags that the commands which read logs share.
#pragma once

#include <string>
#include <vector>

#include "cli/app/console.h"
#include "cli/app/flags.h"
#include "cli/app/transcript.h"
#include "replay/archive/archive.h"
#include "replay/core/settings.h"

namespace qalaa {

// LOG..., --game, --index and --trust.
struct LogFlags {
  std::vector<std::string> paths;
  Selection selection;
  Archive::Opener opener = Input::open;

  void declare(Flags& flags);
  Archive open() const { return Archive(find_logs(paths), selection, opener); }
};

// --rules and --set.
struct RuleFlags {
  RuleChoice choice;

  void declare(Flags& flags);
};

// --format text|json.
struct FormatFlag {
  std::string name = "text";

  void declare(Flags& flags) { flags.choice("--format", "flag.format"_msg, {"text", "json"}, name); }
  bool is_json() const { return name == "json"; }
};

// Tells standard error of an entry's warnings, and of its errors if it is unreadable.
void report_problems(const LogEntry& entry, const Texts& texts, Transcript& transcript);
void report_problems(const LogEntry& entry, Console& console);

}  // namespace qalaa
