#include "replay/tournament/draw/player_list.h"

#include <algorithm>
#include <utility>

#include "replay/core/unicode.h"
#include "replay/formats/text/tokens.h"

namespace qalaa {
namespace {

constexpr std::size_t longest_name_bytes = 200;

// A slip in a first name is as near as that name is, and any other part of a name is as near as a slip.
int distance_between(const std::u32string& typed, const std::u32string& listed) {
  if (typed.size() > 2 && typed != listed && listed.find(typed) != std::u32string::npos) return 1;
  return std::min(edit_distance(typed, listed), edit_distance(typed, listed.substr(0, typed.size())) + 1);
}

}  // namespace

bool may_stand_for(std::string_view name, std::string_view listed) {
  const std::u32string typed = code_points(name_key(name.substr(0, longest_name_bytes)));
  return std::cmp_less_equal(2 * distance_between(typed, code_points(name_key(listed))), typed.size());
}

Result<> PlayerList::add(ListedPlayer player) {
  if (players_.size() == most_players) return refusal("players.too-many"_msg, {{"most", most_players}});
  std::vector<std::string> names = player.aliases;
  names.insert(names.begin(), player.name);
  for (const std::string& name : names) {
    if (name.starts_with("??")) return refusal("words.lost-arabic"_msg);
    const bool has_control =
        std::ranges::any_of(name, [](char byte) { return static_cast<unsigned char>(byte) < ' '; });
    if (folded_key(name).empty() || name.size() > longest_name_bytes || has_control || !is_valid_utf8(name))
      return refusal("players.not-a-name"_msg, {{"most", longest_name_bytes}});
    if (const std::optional<std::size_t> other = find(name))
      return refusal("players.twice"_msg, {{"name", name}, {"line", players_[*other].line}});
  }
  for (const std::string& name : names) by_key_.emplace(name_key(name), players_.size());
  players_.push_back(std::move(player));
  return {};
}

std::optional<std::size_t> PlayerList::find(std::string_view name) const {
  const auto found = by_key_.find(name_key(name));
  return found == by_key_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> PlayerList::nearest_names(std::string_view name, std::size_t most) const {
  const std::u32string typed = code_points(name_key(name.substr(0, longest_name_bytes)));
  std::vector<std::pair<int, std::size_t>> distances;
  distances.reserve(by_key_.size());
  for (const auto& [key, player] : by_key_) {
    distances.emplace_back(distance_between(typed, code_points(key)), player);
  }
  std::ranges::sort(distances);
  std::vector<std::string> names;
  for (const auto& [edits, player] : distances) {
    if (names.size() == most || edits > distances.front().first + 1) break;
    if (std::ranges::find(names, players_[player].name) == names.end()) names.push_back(players_[player].name);
  }
  return names;
}

}  // namespace qalaa
