#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "replay/tournament/appraisal.h"
#include "replay/tournament/packed_game.h"

namespace qalaa {

// How much of each log a tournament remembers.
enum class Keep : std::uint8_t {
  Summaries,
  WholeLogs,  // With their notes, line numbers and fingerprints.
};

// One game of a tournament, judged, however many logs of it were handed in. It is small, and cheap to copy.
class Bout : public Appraisal {
 public:
  struct Log {
    std::string file;
    std::uint64_t index = 0;
    std::string fingerprint{};  // Of that log as it was handed in; only under Keep::WholeLogs.
  };
  static constexpr std::uint32_t nobody = std::numeric_limits<std::uint32_t>::max();

  // The entry has had the decisions applied, and they must outlive this. A bout read just before it from the same
  // file shares the file's name.
  Bout(const LogEntry& log, const Decisions& decisions, Keep keep, const Bout* previous = nullptr);

  std::string_view id() const { return heading().id; }
  PackedGame::Heading heading() const { return game_.heading(); }
  Rules rules() const { return game_.rules(); }
  // Empty for a table that has no log.
  const std::string& file() const { return *file_; }
  std::uint64_t index() const { return index_; }
  // The log that says most, with what the others add, as it was judged.
  LogEntry entry() const;
  bool is_whole() const { return details_ && details_->whole; }
  std::span<const Decision* const> decisions() const;

  // Every log of it, those that disagree included.
  std::vector<Log> logs() const;
  bool has_copies() const { return details_ && details_->logs.size() > 1; }
  // For a conflict: the logs that disagree, and the move where the first of them parts, or 0.
  std::span<const Bout> rivals() const;
  std::size_t parts_at() const { return details_ ? details_->parts_at : 0; }
  // The same for two whole logs that agree; 0 if it has too few moves to be known by.
  std::uint32_t outline() const { return outline_; }

  // Takes in another log of this game.
  void join(const Bout& copy, const Decisions& decisions);

  // In the roster of the Cup that holds this; `nobody` for a name that is not listed, or a game that is void.
  ByColour<std::uint32_t> players{{nobody, nobody, nobody, nobody}};
  bool shares_id = false;  // It is unreadable, and a readable log has its id.

 private:
  // What few games have.
  struct Details {
    std::shared_ptr<const LogEntry> whole{};
    std::vector<const Decision*> decisions{};
    std::vector<Problem> errors{};
    std::vector<Log> logs{};
    std::vector<Bout> rivals{};
    std::size_t parts_at = 0;
  };

  Details& own_details();

  std::uint32_t outline_ = 0;
  std::uint64_t index_;
  PackedGame game_;
  std::shared_ptr<const std::string> file_;
  std::shared_ptr<Details> details_;
};

}  // namespace qalaa
