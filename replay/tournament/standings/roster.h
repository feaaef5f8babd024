#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "replay/tournament/games/gathering.h"

namespace qalaa {

// Who the players are: those of a tournament's list, in its order; or else those whom the logs name, where
// spellings that differ only in the typing, or that an alias joins, are one player.
class Roster {
 public:
  struct Player {
    std::string key;
    std::string name;  // Of several spellings: the one that a decision gives, or else the commonest.
    std::span<const TournamentGame*> games{};
  };

  // Sets each game's `players`. With no list, a seat with no name counts for a player named after its colour.
  Roster(Games& games, const Registry& registry);

  const std::deque<Player>& players() const { return players_; }
  std::optional<std::size_t> player_named(std::string_view name) const;
  // How the logs spell the player's name, the commonest first.
  std::vector<std::string> spellings_of(std::size_t player) const;

 private:
  void list_games(const Games& games);
  std::size_t enrol(std::string_view name);

  const Registry& registry_;
  std::deque<Player> players_;
  std::vector<const TournamentGame*> seats_;  // Each player's games, one player after another.
  std::unordered_map<std::string_view, std::size_t> by_key_;
};

// Some of the pairs of these keys that are one slip of the finger apart.
std::vector<std::pair<std::size_t, std::size_t>> near_matches(const std::vector<std::string_view>& keys);

}  // namespace qalaa
