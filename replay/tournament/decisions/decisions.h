#pragma once

#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "replay/formats/archive.h"
#include "replay/tournament/decisions/decision.h"
#include "replay/tournament/draw/names.h"

namespace qalaa {

// The decisions of one file, and what each of them names.
class Decisions {
 public:
  Decisions() = default;
  // Adds to `problems` for each line that is not understood, or contradicts an earlier alias.
  Decisions(std::string_view text, std::string path, std::vector<Problem>& problems);

  // Returns the files that a `void` or a `refile` is bound to. A decision may name one of these files by any end of its
  // path that no other has, so that it outlasts a change of folder. `logs_path` is a tournament's logs/, or empty. A
  // log is also found without its path's first `hidden` bytes.
  std::vector<LogFile> find_files(const std::vector<LogFile>& files, const std::string& logs_path,
                                  std::vector<Problem>& problems, std::size_t hidden = 0);

  // Each bound `void` or `refile` but these has to seek its log.
  void note_found(const std::set<const Decision*>& found);
  // From now on the decision names this log, and no other.
  void bind(const Decision& decision, std::string_view file, std::uint64_t index, std::size_t hidden);

  const std::vector<Decision>& all() const { return decisions_; }
  // Null if none that stands has that serial.
  const Decision* numbered(std::size_t serial) const;
  const Aliases& aliases() const { return aliases_; }

  // Each gives them in the order of the file.
  std::vector<const Decision*> naming_game(std::string_view id) const;
  std::vector<const Decision*> naming_log(std::string_view file, std::uint64_t index) const;
  // Those that void or refile a log that is no longer where they say. Its file may only have been renamed.
  std::vector<const Decision*> seeking_their_log() const;

  // The problem, at the decision's line.
  Problem problem_at(const Decision& decision, Problem problem) const;

 private:
  using Index = std::unordered_map<std::string, std::vector<std::size_t>>;

  std::vector<const Decision*> under(const Index& index, const std::string& key) const;

  std::string path_;
  std::vector<Decision> decisions_;
  Aliases aliases_;
  Index by_id_;
  Index by_log_;
};

// Both lists as one, in the order of their file.
std::vector<const Decision*> joined(std::vector<const Decision*> one, std::span<const Decision* const> other);

}  // namespace qalaa
