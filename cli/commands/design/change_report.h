#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/framework/transcript.h"
#include "cli/render/junit.h"
#include "replay/analysis/diff/change_sentences.h"
#include "replay/host/spool.h"
#include "replay/views/game_texts.h"
#include "replay/views/json.h"

namespace qalaa {

struct ComparedGame {
  const LogEntry& entry;
  GameChange change;
  Json before_json{};  // Needed only for JSON output, and only if they differ.
  Json after_json{};
};

// The differences in a run of games. Each thread fills its own.
struct Changes {
  ChangeCounts counts;
  Transcript problems;
  std::string listed;
  JunitCases cases;
};

// The output of `diff`. The summary comes first, so the games wait in a spool.
class ChangeReport {
 public:
  ChangeReport(std::string format, bool summary_only, Console& console)
      : format_(std::move(format)), summary_only_(summary_only), console_(console) {}

  bool wants_json() const { return format_ == "json" && !summary_only_; }
  // These two may be called from any thread.
  void add(const ComparedGame& game, Changes& changes) const;
  void add_unreadable(const LogEntry& entry, Changes& changes) const;
  // A game that is only in the logs, or only in the baseline.
  void add_stray(const LogEntry& entry, bool is_new, Changes& changes);

  void take(Changes& changes);
  void finish(bool against_baseline);
  const ChangeCounts& counts() const { return counts_; }

 private:
  void write_json(bool against_baseline);

  std::string format_;
  bool summary_only_;
  Console& console_;
  ChangeCounts counts_;
  Spool listed_;
  JunitReport junit_;
  Json added_ = Json::array();
  Json missing_ = Json::array();
};

}  // namespace qalaa
