#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "replay/tournament/bout.h"

namespace qalaa {

// Who the players are: those of a tournament's list, in its order; or else those whom the logs name, where
// spellings that differ only in the typing, or that an alias joins, are one player.
class Roster {
 public:
  struct Spelt {
    std::string text;
    std::size_t uses = 0;
  };
  struct Player {
    std::string key;
    std::vector<Spelt> spellings{};  // In the order met.
    std::size_t shown = 0;           // The commonest, or the one that an alias gives.
    std::vector<const Bout*> bouts{};

    const std::string& name() const { return spellings[shown].text; }
  };

  // Sets each bout's `players`. With no list, a seat with no name counts for a player named after its colour.
  Roster(std::deque<Bout>& bouts, const Decisions& decisions);

  const std::deque<Player>& players() const { return players_; }
  std::optional<std::size_t> player_named(std::string_view name) const;
  // Pairs whose names are one slip of the finger apart, and who never sat at one table.
  std::vector<std::pair<std::size_t, std::size_t>> near_matches(std::size_t most) const;

 private:
  std::size_t enrol(std::string_view name);

  const Decisions& decisions_;
  std::deque<Player> players_;
  std::unordered_map<std::string_view, std::size_t> by_key_;
};

}  // namespace qalaa
