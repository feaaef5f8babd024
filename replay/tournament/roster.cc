#include "replay/tournament/roster.h"

#include <algorithm>
#include <set>

#include "engine/codes.h"
#include "replay/core/unicode.h"

namespace qalaa {
namespace {

bool is_digit(char32_t letter) { return letter >= U'0' && letter <= U'9'; }

bool have_met(const Roster::Player& one, std::size_t other) {
  return std::ranges::any_of(one.bouts,
                             [other](const Bout* bout) { return std::ranges::count(bout->players.values, other) > 0; });
}

}  // namespace

Roster::Roster(std::deque<Bout>& bouts, const Decisions& decisions) : decisions_(decisions) {
  const TournamentFolder* folder = decisions.folder();
  if (folder != nullptr) {
    for (const ListedPlayer& player : folder->players.all())
      players_.push_back({name_key(player.name), {Spelt{player.name}}});
  }
  for (Bout& bout : bouts) {
    if (bout.status == Status::Void || bout.status == Status::Unreadable) continue;
    const PackedGame::Heading heading = bout.heading();
    for (const Colour colour : heading.players) {
      const std::string_view name = heading.names[colour];
      const std::string_view spelling = name.empty() ? code_of(colour) : name;
      const std::optional<std::size_t> player = folder != nullptr ? decisions.listed(name) : enrol(spelling);
      if (!player) continue;
      bout.players[colour] = static_cast<std::uint32_t>(*player);
      players_[*player].bouts.push_back(&bout);
    }
  }
  for (Player& player : players_) {
    if (player.spellings.size() == 1) continue;
    const auto best = std::ranges::max_element(player.spellings, {}, [&](const Spelt& spelt) {
      return std::pair(name_key(spelt.text) == player.key, spelt.uses);
    });
    player.shown = static_cast<std::size_t>(best - player.spellings.begin());
  }
}

std::size_t Roster::enrol(std::string_view name) {
  constexpr std::size_t most_spellings = 100;
  std::string key = decisions_.player_key(name);
  auto known = by_key_.find(key);
  if (known == by_key_.end()) {
    players_.push_back({std::move(key)});
    known = by_key_.emplace(players_.back().key, players_.size() - 1).first;
  }
  std::vector<Spelt>& spellings = players_[known->second].spellings;
  if (const auto spelt = std::ranges::find(spellings, name, &Spelt::text); spelt != spellings.end()) {
    ++spelt->uses;
  } else if (spellings.size() < most_spellings) {
    spellings.push_back({std::string(name), 1});
  }
  return known->second;
}

std::optional<std::size_t> Roster::player_named(std::string_view name) const {
  if (decisions_.folder() != nullptr) return decisions_.listed(name);
  const auto found = by_key_.find(decisions_.player_key(name));
  return found == by_key_.end() ? std::nullopt : std::optional(found->second);
}

// Two names one edit apart are the same with a letter taken from one or both, which sorting brings together.
// "Player 1" and "Player 2" are not a slip, so digits are never taken.
std::vector<std::pair<std::size_t, std::size_t>> Roster::near_matches(std::size_t most) const {
  constexpr std::size_t shortest = 3;
  constexpr std::size_t longest = 40;
  std::deque<std::pair<std::uint32_t, std::uint32_t>> stems;
  for (std::uint32_t player = 0; player < players_.size(); ++player) {
    const std::u32string name = code_points(players_[player].key);
    if (name.size() < shortest || name.size() > longest) continue;
    for (std::size_t gap = 0; gap <= name.size(); ++gap) {
      if (gap == name.size() || !is_digit(name[gap]))
        stems.emplace_back(std::hash<std::u32string>()(std::u32string(name).erase(gap, 1)), player);
    }
  }
  std::ranges::sort(stems);
  std::set<std::pair<std::size_t, std::size_t>> pairs;
  for (std::size_t first = 0, next = 0; next < stems.size(); ++next) {
    if (stems[next].first != stems[first].first) first = next;
    const std::size_t one = stems[first].second;
    const std::size_t other = stems[next].second;
    if (one != other && edit_distance(code_points(players_[one].key), code_points(players_[other].key)) == 1 &&
        !have_met(players_[other], one))
      pairs.emplace(one, other);
    if (pairs.size() > most) pairs.erase(std::prev(pairs.end()));
  }
  return {pairs.begin(), pairs.end()};
}

}  // namespace qalaa
