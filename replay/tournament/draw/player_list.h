#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "replay/core/problem.h"
#include "replay/formats/text/tokens.h"

namespace qalaa {

struct ListedPlayer {
  std::string name;
  std::string club{};
  std::vector<std::string> aliases{};
  std::uint32_t line = 0;
};

// As namesakes are listed.
inline std::string with_club(const ListedPlayer& player) { return player.name + " (" + player.club + ")"; }

// Whether the two are alike enough to suggest that they are one player.
bool may_stand_for(std::string_view name, std::string_view listed);

// Those who have entered a tournament. No name or alias stands for two of them.
class PlayerList {
 public:
  static constexpr std::size_t most_players = 5'000;

  Result<> add(ListedPlayer player);

  const std::vector<ListedPlayer>& all() const { return players_; }
  // By name or alias, however it is typed.
  std::optional<std::size_t> find(std::string_view name) const;
  std::vector<std::string> nearest_names(std::string_view name, std::size_t most) const;

 private:
  std::vector<ListedPlayer> players_;
  std::unordered_map<std::string, std::size_t> by_key_;
};

}  // namespace qalaa
