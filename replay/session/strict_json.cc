#include "replay/session/strict_json.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace qalaa {

Result<Json> parse_strictly(std::string_view text) {
  constexpr std::size_t deepest = 16;
  constexpr std::size_t most_keys = 256;
  std::array<std::vector<std::string>, deepest> keys;  // Of the object that is open at each depth.
  std::optional<Problem> problem;
  // It keeps nothing, since a parser with a callback is quadratic in what it keeps.
  const auto check = [&](int depth, Json::parse_event_t event, const Json& key) {
    if (problem || event == Json::parse_event_t::value) return false;
    const auto level = static_cast<std::size_t>(depth);
    if (event != Json::parse_event_t::key) {
      if (level == deepest) problem = {"event.too-deep"_msg};
      if (level < deepest) keys[level].clear();
      return false;
    }
    std::vector<std::string>& seen = keys[level - 1];
    const auto& name = key.get_ref<const std::string&>();
    if (std::ranges::count(seen, name) > 0) problem = {"event.repeated-key"_msg, {{"name", name}}};
    if (seen.size() == most_keys) problem = {"event.too-deep"_msg};
    seen.push_back(name);
    return false;
  };
  std::ignore = Json::parse(text, check, false);
  if (problem) return tl::unexpected(*problem);
  Json json = Json::parse(text, nullptr, false);
  if (json.is_discarded()) return refusal("event.not-json"_msg);
  return json;
}

}  // namespace qalaa
