#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "replay/tournament/tournament.h"

namespace qalaa {

// Who the players are. Spellings that differ only in the typing, or that an alias joins, are one player.
class Roster {
 public:
  struct Player {
    std::string name;                      // The commonest spelling, or the one that an alias gives.
    std::vector<std::string> spellings{};  // All of them, in the order met.
    std::string key{};
  };

  explicit Roster(const Tournament& tournament);

  const std::vector<Player>& players() const { return players_; }
  // A seat with no name counts for a player named after its colour.
  std::size_t player_in(const Seat& seat) const;
  std::optional<std::size_t> player_named(std::string_view name) const;
  // Pairs whose names are one slip of the finger apart, and who never sat at one table.
  std::vector<std::pair<std::size_t, std::size_t>> near_matches(std::size_t most) const;

 private:
  const Tournament& tournament_;
  std::vector<Player> players_;
  std::unordered_map<std::string, std::size_t> by_key_;
  std::unordered_map<std::string, std::size_t> by_spelling_;
  std::vector<std::vector<const Bout*>> bouts_;  // Of each player.
};

}  // namespace qalaa
