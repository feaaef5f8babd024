// A tournament's folder, which is its whole state. docs/tournaments.md describes the files.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "replay/formats/store.h"
#include "replay/tournament/draw/text_file.h"
#include "replay/tournament/tournament.h"

namespace qalaa {

inline constexpr const char* settings_file = "tournament.toml";
inline constexpr const char* players_file = "players.csv";
inline constexpr const char* decisions_file = "arbiter.decisions";
inline constexpr const char* logs_folder = "logs";
std::string round_file(std::size_t number);

// The settings, the players, the decisions, and each round that is stored.
std::vector<StoredFile> own_files(const Store& store);
// A file that is not there is empty.
NamedInput input_of(const Store& store, const std::string& name);

// All of the folder but its logs, with these decisions. The caller tells them which files there are.
Result<Registry> read_registry(const Store& store, NamedInput decisions, const ReadOptions& options);

// For a caller that asks again and again: only a log that has changed is read and judged again, unless the players or
// the seating have. Any thread may call it. Each refuses a mistake in one of the folder's own files.
class TournamentFolder {
 public:
  // The store must outlive this.
  explicit TournamentFolder(Store& store, ReadOptions options = {}, Keep keep = Keep::Summaries)
      : store_(store), options_(std::move(options)), keep_(keep) {}

  Store& store() const { return store_; }
  const ReadOptions& options() const { return options_; }

  Result<Snapshot> current();
  // With no look at the logs unless the folder's own files have changed, so it is cheap. While one of those has a
  // mistake, it is the tournament as it last was, so that play goes on.
  Result<Snapshot> recent();
  // As it would be with these lines in place of the folder's decisions.
  Result<Snapshot> supposing(const std::string& decisions, const Scope& scope = {});
  Result<Snapshot> after_round(std::size_t round);
  Result<std::string> decisions_text() const;

  // How many times a log has been read, for those who check that it is seldom.
  std::uint64_t logs_read() const { return logs_read_; }

 private:
  struct ReadFile {
    std::uint64_t stamp = 0;
    std::optional<LogFile> log{};  // Nothing, if it holds no games.
    std::optional<std::vector<TournamentGame>> games{};
  };
  struct Made {
    std::vector<StoredFile> own{};
    Snapshot tournament{};
  };

  Result<Snapshot> make(Registry registry, const std::vector<StoredFile>& own, const std::vector<StoredFile>& logs,
                        Scope scope);
  std::vector<LogFile> sort_out(const std::vector<StoredFile>& logs, const Registry& registry);
  std::vector<TournamentGame> read_log(const std::string& name, const LogFile& file, const Registry& registry);
  Made last_made();

  Store& store_;
  ReadOptions options_;
  Keep keep_;
  std::map<std::string, ReadFile> read_;
  std::string read_under_;  // All that the seating of a log depends on, as it was when they were read.
  std::vector<StoredFile> logs_;
  std::vector<std::string> names_;
  Made made_;  // Has a lock of its own, so that recent() need not wait for current().
  std::uint64_t logs_read_ = 0;
};

}  // namespace qalaa
