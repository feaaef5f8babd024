#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "replay/formats/reader.h"
#include "replay/formats/sniffing.h"

namespace qalaa {

struct LogFile {
  std::string path;
  std::optional<Problem> problem{};  // Why it is not read.
  bool is_left_out = false;          // A search does not take it, but it may hold games.
};
// Nothing, for a file that a search ignores.
std::optional<LogFile> as_log(const std::string& path, Searched searched);

// Which games to take; an empty list takes any. What cannot be read, and so might be the game asked for,
// is always taken.
struct Selection {
  std::set<std::string> ids{};
  std::set<std::uint64_t> indexes{};
  // Whether a file that a search left out is an unreadable entry. If not, only the inspector sees it.
  bool left_out_files = true;

  bool takes(const std::string& id, std::uint64_t index) const;
};

// The games of several files and folders, one at a time and in order. A file that cannot be read,
// or holds no game, is an unreadable entry.
class Archive {
 public:
  Archive(std::vector<LogFile> files, Selection selection, Opener opener, ReadOptions options = {});

  // Has every entry shown to `inspector` first, decoded, whether it is selected or not.
  void inspect_with(std::function<void(LogEntry&)> inspector) { inspector_ = std::move(inspector); }

  // Returns false at the end.
  bool next(LogEntry& entry);
  // The same, but the entry may still need decode().
  bool next_undecoded(LogEntry& entry);
  // After the end: refuses if a game that was asked for was not there.
  Result<> check_selected() const;

  const std::vector<LogFile>& files() const { return files_; }

 private:
  enum class Read : std::uint8_t { Game, FileFailed, FileEnded };

  Read read_from_file(LogEntry& entry);
  bool is_selected(LogEntry& entry);

  std::vector<LogFile> files_;
  Selection selection_;
  Selection unseen_;
  std::set<std::string> id_keys_;
  Opener opener_;
  ReadOptions options_;
  std::function<void(LogEntry&)> inspector_;
  std::size_t file_number_ = 0;
  std::unique_ptr<LogReader> reader_;
  std::uint64_t games_in_file_ = 0;
};

// Every entry of one file, decoded.
std::vector<LogEntry> entries_in(Input input, const std::string& name, const ReadOptions& options = {});

}  // namespace qalaa
