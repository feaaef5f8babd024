#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "replay/tournament/decisions/decisions.h"
#include "replay/tournament/draw/draw.h"

namespace qalaa {

// The arbiter's page stores a file under this, a digest, a dash and its own name.
inline constexpr std::string_view upload_prefix = "upload-";
// That name, or else the file's without its folder.
std::string name_as_handed_in(std::string_view file);

// What logs are read against: the arbiter's decisions and, in a tournament's folder, its draw.
struct Registry {
  Decisions decisions{};
  std::shared_ptr<const Draw> draw{};
  std::string logs_path{};          // The path of the folder's logs/.
  std::vector<Problem> errors{};    // Mistakes in the decisions' file. Nothing is ranked while there is one.
  std::vector<Problem> warnings{};  // About the folder's own files.

  // Tells the decisions which files there are, and looks whether each log that they void or refile is still there.
  void find_logs(const std::vector<LogFile>& files, const Opener& opener, const ReadOptions& options,
                 std::size_t hidden = 0);

  // The same for every name of one player.
  std::string player_key(std::string_view name) const;
  // The seat that a name, a part of one or a colour stands for.
  std::optional<Colour> seat_of(std::string_view player, const Game& game) const;
  // FILE@INDEX, unquoted. For a tournament's log it holds wherever the folder is.
  std::string log_name(std::string_view file, std::uint64_t index) const;

  // The options, with the seating for a typed log that names its players and gives no seats. This must outlive them.
  ReadOptions reading(ReadOptions options) const;
  // Each entry that it reads is seated, and then shown to `then`, whether it is selected or not.
  Archive seating_archive(std::vector<LogFile> files, Selection selection, Opener opener, ReadOptions options,
                          std::function<void(LogEntry&)> then = {}) const;
  // All the decisions on this log and on its game.
  std::vector<const Decision*> naming(const LogEntry& log) const;
  // The decisions that void or refile this log, as long as it is the one that they were made on.
  std::vector<const Decision*> moving(const LogEntry& log) const;
  // Files the log under its game, and holds it against the draw.
  void seat(LogEntry& log) const;
};

}  // namespace qalaa
