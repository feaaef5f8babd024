#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include "replay/host/journal_file.h"
#include "replay/tournament/folder.h"

namespace qalaa {

// Several times what the longest edition needs.
inline constexpr std::size_t most_events_of_a_game = 1000;

// How far a table has got.
struct Progress {
  std::size_t played = 0;
  std::size_t findings = 0;
  bool started = false;
  bool finished = false;
  std::chrono::seconds silence{};
};

// Where one seated game's events are taken in, and go to its journal. Any thread may call it.
// All but `record` throw Failure if the journal cannot be opened.
class Desk {
 public:
  // `start` is the game as it is seated.
  Desk(std::string journal_path, Game start) : path_(std::move(journal_path)), start_(std::move(start)) {}

  struct Recorded {
    Json answer;
    std::optional<SessionError> error{};
  };
  // Takes the events in order, up to the first error. What a `start` leaves out comes from the seating.
  Recorded record(const Json& events, const std::string& phone, Language language);
  // The stored events, and the phone that last sent any.
  Json stored();
  Progress progress();
  // The changes that those events make, by themselves.
  Result<std::vector<Change>> rehearse(const Json& events) const;

  const Game& start() const { return start_; }

 private:
  struct Open {
    Open(const std::string& path, const std::string& id);

    Journal journal;
    JournalHost host{journal};
    TableSession session;
  };

  // Null while the game has no journal: only an event that is stored makes one.
  TableSession* session();
  Receipt take(const Json& event, TableSession& session) const;

  std::string path_;
  Game start_;
  std::mutex mutex_;
  std::unique_ptr<Open> open_;
  std::string phone_;
};

// The desks in use. One that falls idle lets go of its journal.
class Desks {
 public:
  std::shared_ptr<Desk> of(const SeatedTable& table, const TournamentFolder& folder);
  void close_idle();

 private:
  struct Used {
    std::shared_ptr<Desk> desk;
    std::chrono::steady_clock::time_point last;
  };

  std::mutex mutex_;
  std::map<std::string, Used> desks_;
};

// A file of that table's in logs/. Its name is made of numbers, never of what a client sent.
std::string log_path(const FolderPaths& folder, const SeatedTable& table, std::string_view ending);

}  // namespace qalaa
