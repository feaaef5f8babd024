#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "replay/core/settings.h"
#include "replay/tournament/decisions.h"
#include "replay/verifier/judgement.h"

namespace qalaa {

enum class Status : std::uint8_t { Counted, Void, Illegal, Unfinished, Unreadable, Conflict, UnknownScore };

std::string_view code_of(Status status);
constexpr bool is_pending(Status status) { return status != Status::Counted && status != Status::Void; }

// One game of a tournament, however many logs of it were handed in.
struct Bout {
  struct Log {
    std::string file;
    std::uint64_t index = 0;
    std::string fingerprint{};  // Of that log as it was handed in; only if asked for.
  };

  LogEntry entry;  // The log that says most, with what the others add, under the rules that judge it.
  std::vector<Log> logs{};
  // For a conflict: a log that disagrees, and the move where they part.
  std::vector<LogEntry> rivals{};
  std::size_t parts_at = 0;
  bool shares_id = false;  // It is unreadable, and a readable log has its id.

  Status status = Status::Counted;
  std::vector<Finding> findings{};
  Scores possible{};
  ByColour<std::optional<int>> scores{};  // With a claimed score standing in for an unknown one.
  ColourSet forfeited{};
};

// Gathers the logs of a tournament into games, and says which of those count.
class Tournament {
 public:
  // The decisions must outlive this.
  Tournament(const Decisions& decisions, RuleChoice rules, bool with_fingerprints)
      : decisions_(decisions), rules_(std::move(rules)), with_fingerprints_(with_fingerprints) {}

  // The entry has had the decisions applied.
  void add(LogEntry entry);
  // After the last entry.
  void judge_all();

  const std::deque<Bout>& bouts() const { return bouts_; }
  const Decisions& decisions() const { return decisions_; }

 private:
  Bout* same_game(const LogEntry& entry, const std::string& outline);
  void join(LogEntry entry, Bout& bout) const;
  void judge_bout(Bout& bout) const;

  const Decisions& decisions_;
  RuleChoice rules_;
  bool with_fingerprints_;
  std::deque<Bout> bouts_;
  std::unordered_map<std::string, Bout*> by_id_;
  std::unordered_map<std::string, std::vector<Bout*>> by_outline_;
};

}  // namespace qalaa
