#include "replay/tournament/roster.h"

#include <algorithm>
#include <set>

#include "engine/codes.h"
#include "replay/core/unicode.h"

namespace qalaa {
namespace {

std::string name_in(const Seat& seat) { return seat.name.empty() ? std::string(code_of(seat.colour)) : seat.name; }

bool is_digit(char32_t letter) { return letter >= U'0' && letter <= U'9'; }

}  // namespace

Roster::Roster(const Tournament& tournament) : tournament_(tournament) {
  std::unordered_map<std::string, std::size_t> uses;
  for (const Bout& bout : tournament.bouts()) {
    if (bout.status == Status::Void || bout.status == Status::Unreadable) continue;
    for (const Seat& seat : bout.entry.game.seats) {
      const std::string name = name_in(seat);
      if (uses[name]++ == 0) {
        const auto [known, added] = by_key_.try_emplace(tournament.decisions().player_key(name), players_.size());
        if (added) players_.push_back({name, {}, known->first});
        players_[known->second].spellings.push_back(name);
        by_spelling_[name] = known->second;
      }
      bouts_.resize(players_.size());
      bouts_[by_spelling_[name]].push_back(&bout);
    }
  }
  for (Player& player : players_) {
    if (player.spellings.size() == 1) continue;
    player.name = std::ranges::max(player.spellings, {}, [&](const std::string& name) {
      return std::pair(name_key(name) == player.key, uses[name]);
    });
  }
}

std::size_t Roster::player_in(const Seat& seat) const { return by_spelling_.at(name_in(seat)); }

std::optional<std::size_t> Roster::player_named(std::string_view name) const {
  const auto found = by_key_.find(tournament_.decisions().player_key(name));
  return found == by_key_.end() ? std::nullopt : std::optional(found->second);
}

// Two names one edit apart are the same with a letter taken from one or both, which a table finds in linear time.
// "Player 1" and "Player 2" are not a slip, so digits are never taken.
std::vector<std::pair<std::size_t, std::size_t>> Roster::near_matches(std::size_t most) const {
  constexpr std::size_t shortest = 3;
  constexpr std::size_t longest = 40;
  std::unordered_map<std::size_t, std::size_t> first_with;
  std::set<std::pair<std::size_t, std::size_t>> pairs;
  const auto have_met = [this](std::size_t one, std::size_t other) {
    return std::ranges::any_of(bouts_[other], [&](const Bout* bout) {
      return std::ranges::any_of(bout->entry.game.seats, [&](const Seat& seat) { return player_in(seat) == one; });
    });
  };
  for (std::size_t player = 0; player < players_.size() && pairs.size() < most; ++player) {
    const std::u32string name = code_points(players_[player].key);
    if (name.size() < shortest || name.size() > longest) continue;
    for (std::size_t gap = 0; gap <= name.size(); ++gap) {
      if (gap < name.size() && is_digit(name[gap])) continue;
      const std::size_t other =
          first_with.try_emplace(std::hash<std::u32string>()(std::u32string(name).erase(gap, 1)), player).first->second;
      if (other == player || pairs.contains({other, player})) continue;
      if (edit_distance(name, code_points(players_[other].key)) == 1 && !have_met(other, player))
        pairs.emplace(other, player);
    }
  }
  return {pairs.begin(), pairs.end()};
}

}  // namespace qalaa
