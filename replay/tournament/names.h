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

// The `alias` decisions of a file, with every chain of them followed to its end.
class Aliases {
 public:
  // Returns the earlier alias that this one contradicts, or null. The decision must outlive this.
  const Decision* add(const Decision& alias);
  // After the last one.
  void shorten_chains();

  bool empty() const { return links_.empty(); }
  std::string player_key(std::string_view name) const;
  // The decision that gives another name for this one, or null.
  const Decision* renaming(std::string_view name) const;

 private:
  struct Link {
    std::string to;
    const Decision* decision = nullptr;
  };

  std::string shortened_to_end(const std::string& key);

  std::unordered_map<std::string, Link> links_;
};

}  // namespace qalaa
