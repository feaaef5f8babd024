#include "replay/tournament/standings/roster.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "engine/codes.h"
#include "replay/core/list_of.h"
#include "replay/core/unicode.h"

namespace qalaa {
namespace {

std::string_view spelling_at(Colour seat, const PackedGame::Heading& heading) {
  return heading.names[seat].empty() ? code_of(seat) : heading.names[seat];
}

}  // namespace

Roster::Roster(Games& games, const Registry& registry) : registry_(registry) {
  const Draw* draw = registry.draw.get();
  for (std::size_t player = 0; draw != nullptr && player < draw->players().all().size(); ++player)
    players_.push_back({draw->keys_of(player).front(), draw->name_of(player)});
  for (TournamentGame& game : games) {
    if (!is_sound(game.status)) continue;
    const PackedGame::Heading heading = game.heading();
    for (const Colour seat : heading.players) {
      const std::optional<std::size_t> player =
          draw != nullptr ? draw->player_named(heading.names[seat]) : enrol(spelling_at(seat, heading));
      if (player) game.players[seat] = static_cast<std::uint32_t>(*player);
    }
  }
  list_games(games);
  for (std::size_t place = 0; draw == nullptr && place < players_.size(); ++place) {
    Player& player = players_[place];
    const std::vector<std::string> spellings = spellings_of(place);
    const auto meant = std::ranges::find(spellings, player.key, name_key);
    player.name = registry.decisions.new_name(spellings[0]);
    if (player.name.empty()) player.name = meant == spellings.end() ? spellings[0] : *meant;
  }
}

void Roster::list_games(const Games& games) {
  const auto for_each_seat = [&games](auto visit) {
    for (const TournamentGame& game : games) {
      for (const std::uint32_t player : game.players.values) {
        if (player != TournamentGame::nobody) visit(player, game);
      }
    }
  };
  std::vector<std::uint32_t> counts(players_.size());
  for_each_seat([&counts](std::uint32_t player, const TournamentGame&) { ++counts[player]; });
  seats_.resize(std::accumulate(counts.begin(), counts.end(), std::size_t{0}));
  for (std::size_t player = 0, first = 0; player < counts.size(); first += counts[player++])
    players_[player].games = std::span(seats_).subspan(first, counts[player]);
  for_each_seat([&](std::uint32_t player, const TournamentGame& game) {
    const std::span<const TournamentGame*> own = players_[player].games;
    own[own.size() - counts[player]--] = &game;
  });
}

std::size_t Roster::enrol(std::string_view name) {
  std::string key = registry_.player_key(name);
  if (const auto known = by_key_.find(key); known != by_key_.end()) return known->second;
  players_.push_back({std::move(key), {}});
  return by_key_[players_.back().key] = players_.size() - 1;
}

std::optional<std::size_t> Roster::player_named(std::string_view name) const {
  if (registry_.draw) return registry_.draw->player_named(name);
  const auto found = by_key_.find(registry_.player_key(name));
  return found == by_key_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> Roster::spellings_of(std::size_t player) const {
  std::map<std::string_view, std::size_t> uses;
  for (const TournamentGame* game : players_[player].games) {
    const PackedGame::Heading heading = game->heading();
    for (const Colour seat : heading.players) {
      if (game->players[seat] == player) ++uses[spelling_at(seat, heading)];
    }
  }
  auto spellings = list_of(uses, [](const auto& use) { return std::string(use.first); });
  std::ranges::stable_sort(spellings, std::greater(), [&uses](const std::string& spelling) { return uses[spelling]; });
  return spellings;
}

// Two names one edit apart are the same with a letter taken from one or both, which sorting brings together.
// "Player 1" and "Player 2" are not a slip, so digits are never taken.
std::vector<std::pair<std::size_t, std::size_t>> near_matches(const std::vector<std::string_view>& keys) {
  constexpr std::size_t shortest = 3;
  constexpr std::size_t longest = 40;
  constexpr std::size_t most_pairs = 1000;
  std::deque<std::pair<std::uint32_t, std::uint32_t>> stems;
  for (std::uint32_t player = 0; player < keys.size(); ++player) {
    const std::u32string name = code_points(keys[player]);
    if (name.size() < shortest || name.size() > longest) continue;
    for (std::size_t gap = 0; gap <= name.size(); ++gap) {
      if (gap == name.size() || name[gap] < U'0' || name[gap] > U'9')
        stems.emplace_back(std::hash<std::u32string>()(std::u32string(name).erase(gap, 1)), player);
    }
  }
  std::ranges::sort(stems);
  std::set<std::pair<std::size_t, std::size_t>> pairs;
  for (std::size_t first = 0, next = 0; next < stems.size() && pairs.size() < most_pairs; ++next) {
    if (stems[next].first != stems[first].first) first = next;
    const std::size_t one = stems[first].second;
    const std::size_t other = stems[next].second;
    if (one != other && edit_distance(code_points(keys[one]), code_points(keys[other])) == 1) pairs.emplace(one, other);
  }
  return {pairs.begin(), pairs.end()};
}

}  // namespace qalaa
