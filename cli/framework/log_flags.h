// The flags that the commands which read logs share.
#pragma once

#include <string>
#include <vector>

#include "cli/framework/console.h"
#include "cli/framework/flags.h"
#include "cli/framework/transcript.h"
#include "replay/core/settings.h"
#include "replay/formats/archive.h"
#include "replay/host/files.h"
#include "replay/host/rules_path.h"
#include "replay/tournament/decisions/loose_logs.h"
#include "replay/tournament/tournament.h"

namespace qalaa {

// Throws Failure, which names the file.
std::shared_ptr<ClubWords> club_words_in(const std::string& path);

// --encoding and --words.
struct ReadFlags {
  ReadOptions options;

  void declare(Flags& flags);
  void declare_encoding(Flags& flags);
};

bool is_tournament(const std::string& path);
// The tournament among whose logs the path is, or nothing.
std::string tournament_around(const std::string& path);

enum class LogUse : std::uint8_t { Reading, Judging };

// LOG..., --game, --index, --trust, and how to read.
class LogFlags {
 public:
  std::vector<std::string> paths;
  Selection selection{.left_out_files = false};  // Those are warned of instead, unless a command asks for them.
  ReadFlags reading;

  // A command that judges gets --decisions as well.
  void declare(Flags& flags, LogUse use);

  // Its games are seated, and have the decisions applied. Throws Failure.
  Archive open(Console& console);
  // As choose_rules(), but a tournament's table of three stays as it was seated. Any thread may call it.
  void apply(const RuleChoice& choice, LogEntry& entry) const;
  // After the last game. Throws Failure if a flag or a decision named something that was not there.
  void finish(const Archive& archive, Console& console) const;
  // In place of those two: all the logs as one tournament, with their problems told. Throws Failure.
  Snapshot read_tournament(const RuleChoice& rules, Scope scope, Console& console);

  // Every file that is read, the decisions included.
  std::vector<LogFile> inputs() const;
  // Whether anything but the logs themselves says which games count.
  bool has_arbiter() const { return !decisions_path_.empty() || std::ranges::any_of(paths, is_tournament); }
  const Registry& registry() const { return *registry_; }

 private:
  std::vector<LogFile> find_files(Console& console, bool hides_folders);

  Opener opener_ = open_file;
  bool judges_ = false;
  std::string decisions_path_;
  std::shared_ptr<Registry> registry_;
  std::shared_ptr<LooseLogs> loose_;  // Outside a tournament's folder.
  std::size_t hidden_bytes_ = 0;      // Of each log's path, where its name is to be shared.
};

// The logs that the paths name, and a tournament's own files.
std::vector<LogFile> files_among(const std::vector<std::string>& paths, const ReadOptions& options = {});

// --rules, --set and --house-rule.
struct RuleFlags {
  RuleChoice choice;

  void declare(Flags& flags);
  // The choice applied to the standard rules. Throws Failure if these cannot be played.
  Rules rules() const;
};

// --format: text, json, and any others that the command has.
struct FormatFlag {
  std::string name = "text";

  void declare(Flags& flags, auto... others) {
    flags.choice("--format", "flag.format"_msg, {"text", "json", others...}, name);
  }
  bool is_json() const { return name == "json"; }
};

// Tells standard error of an entry's warnings, and of its errors if it is unreadable.
void report_problems(const LogEntry& entry, const Texts& texts, Transcript& transcript);
void report_problems(const LogEntry& entry, Console& console);

}  // namespace qalaa
