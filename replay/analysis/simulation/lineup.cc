#include "replay/analysis/simulation/lineup.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/codes.h"
#include "replay/core/unicode.h"

namespace qalaa {

Result<Bot> bot_named(std::string_view name) {
  std::vector<std::string> known;
  for (const Bot bot : every_bot) {
    if (known.emplace_back(code_of(bot)) == name) return bot;
  }
  return refusal("simulate.unknown-bot"_msg, {{"name", name},
                                              {"nearest", nearest(name, known).value_or("")},
                                              {"bots", fmt::format("{}", fmt::join(known, ", "))}});
}

std::string Contestant::name() const { return outside ? outside->name() : std::string(code_of(bot)); }

Colour Lineup::entrant_at(Colour seat, std::uint64_t game, int players) const {
  const auto seats = static_cast<std::size_t>(players);
  return rotate ? all_colours[(static_cast<std::size_t>(seat) + seats - (game % seats)) % seats] : seat;
}

std::vector<std::string> Lineup::names(int players) const {
  std::vector<std::string> names(static_cast<std::size_t>(players));
  for (std::size_t seat = 0; seat < names.size(); ++seat) names[seat] = bots.values[seat].name();
  return names;
}

bool Lineup::has_outside_bot() const {
  return std::ranges::any_of(bots.values, [](const Contestant& contestant) { return contestant.outside != nullptr; });
}

}  // namespace qalaa
