// The flags that the commands which read logs share.
#pragma once

#include <string>
#include <vector>

#include "cli/framework/console.h"
#include "cli/framework/flags.h"
#include "cli/framework/transcript.h"
#include "replay/formats/archive.h"
#include "replay/core/settings.h"
#include "replay/tournament/decisions.h"

namespace qalaa {

// --encoding.
struct ReadFlags {
  ReadOptions options;

  void declare(Flags& flags);
};

// LOG..., --game, --index, --trust, and how to read.
class LogFlags {
 public:
  std::vector<std::string> paths;
  Selection selection{.left_out_files = false};  // Those are warned of instead, unless a command asks for them.
  ReadFlags reading;
  bool needs_a_log = true;  // If not, a tournament may have none yet.

  void declare(Flags& flags);
  // For the commands that judge: --decisions as well.
  void declare_with_decisions(Flags& flags);

  // Its games have the decisions applied. Throws Failure.
  Archive open(Console& console);
  // After the last game. Throws Failure if a flag or a decision named something that was not there.
  void finish(const Archive& archive, Console& console);
  // Every file that is read, the decisions included.
  std::vector<LogFile> inputs(const Archive& archive) const;
  const Decisions& decisions() const { return decisions_; }

 private:
  void require_sound_decisions(Console& console) const;

  Archive::Opener opener_ = Input::open;
  bool judges_ = false;
  std::string decisions_path_;
  Decisions decisions_;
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
