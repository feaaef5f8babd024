#pragma once

#include <cstdint>
#include <optional>

#include "engine/bots.h"
#include "engine/hindsight.h"
#include "engine/position.h"

namespace qalaa {

// Exact, over every legal way to finish the game and every deal and layout that fits. A shared win is a win.
// A value is missing if the search had to stop, or if the game cannot be finished legally. A colour that is not
// seated has none.
struct Prospect {
  std::optional<int> min_score;
  std::optional<int> max_score;
  std::optional<bool> can_win;
  std::optional<bool> sure_to_win;

  bool operator==(const Prospect&) const = default;
};

struct Outlook {
  ByColour<Prospect> players{};
  bool can_finish = true;
  bool search_stopped = false;
};

// In positions visited. It is a count and not a time, so that the answer is the same on every machine.
inline constexpr std::int64_t outlook_budget = 400'000;
// With no more cards than this in the hands, every value is found, under any settings. House rules may still stop it.
inline constexpr int always_exact_cards = 8;

Outlook outlook_of(const Position& position, const Hindsight& hindsight = {}, std::int64_t budget = outlook_budget);

// In how many of the games each player is among the winners, when that bot plays every seat from sampled cards.
// It cannot be Bot::Search, which needs the game's record.
ByColour<int> sampled_wins(const Position& position, const Hindsight& hindsight, Bot bot, int games,
                           std::uint64_t seed);

}  // namespace qalaa
