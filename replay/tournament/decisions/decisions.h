#pragma once

#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "replay/formats/archive.h"
#include "replay/tournament/decisions/decision.h"
#include "replay/tournament/draw/player_list.h"

namespace qalaa {

// The decisions of one file, and what each of them names.
class Decisions {
 public:
  // An `alias` or a `rename`, from the key of one name to the key at the end of its chain.
  struct Link {
    std::string to;
    std::size_t serial = 0;  // Of the decision that made it.
  };

  Decisions() = default;
  // Adds to `problems` for each line that is not understood, or contradicts an earlier alias.
  Decisions(std::string_view text, std::string path, std::vector<Problem>& problems);

  // Returns the files that a `void` or a `refile` is bound to. A decision may name one of these files by any end of its
  // path that no other has, so that it outlasts a change of folder. `logs_path` is a tournament's logs/, or empty. A
  // log is also found without its path's first `hidden` bytes.
  std::vector<LogFile> find_files(const std::vector<LogFile>& files, const std::string& logs_path,
                                  std::vector<Problem>& problems, std::size_t hidden = 0);

  // These found their logs where they say. Every other bound `void` or `refile` is then seeking its log.
  void note_found(const std::set<const Decision*>& found);
  // From now on the decision names this log, and no other.
  void bind(const Decision& decision, std::string_view file, std::uint64_t index, std::size_t hidden);

  const std::vector<Decision>& all() const { return decisions_; }
  // Null if none that stands has that serial.
  const Decision* numbered(std::size_t serial) const;

  const std::unordered_map<std::string, Link>& links() const { return links_; }
  std::string player_key(std::string_view name) const;
  // What a `rename` calls that player; empty if none does.
  std::string new_name(std::string_view name) const;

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
  // Returns the earlier decision that this one contradicts, or null.
  const Decision* link_names(const Decision& decision);
  std::string shortened_to_end(const std::string& key);

  std::string path_;
  std::vector<Decision> decisions_;
  std::unordered_map<std::string, Link> links_;
  std::unordered_map<std::string, std::string> new_names_;
  Index by_id_;
  Index by_log_;
};

Problem contradiction_of(const Decision& earlier);

// Both lists as one, in the order of their file.
std::vector<const Decision*> joined(std::vector<const Decision*> one, std::span<const Decision* const> other);

}  // namespace qalaa
