// When two spellings are one player, or one game.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "replay/core/decision.h"

namespace qalaa {

// What two spellings of a player's name, or of a game's id, have in common.
std::string name_key(std::string_view name);

// The `alias` and `rename` decisions of a file, with every chain of them followed to its end.
class Aliases {
 public:
  struct Link {
    std::string to;
    std::size_t serial = 0;  // Of the decision that made it.
  };

  // Returns the serial of the earlier decision that this one contradicts, or 0.
  std::size_t add(const Decision& decision);
  // After the last one.
  void shorten_chains();

  const std::unordered_map<std::string, Link>& links() const { return links_; }
  std::string player_key(std::string_view name) const;
  // What a `rename` calls that player; empty if none does.
  std::string new_name(std::string_view name) const;

 private:
  std::string shortened_to_end(const std::string& key);

  std::unordered_map<std::string, Link> links_;
  std::vector<std::string> renamed_;
  std::unordered_map<std::string, std::string> new_names_;
};

}  // namespace qalaa
