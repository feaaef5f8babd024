#pragma once

#include <array>
#include <cstdint>

#include "engine/random.h"
#include "engine/table.h"

namespace qalaa {

enum class Bot : std::uint8_t {
  Random,      // Any option, evenly.
  Greedy,      // Whatever most improves its lead now, keeping its own castle's Kasr arms for last.
  Search,      // Guesses the hidden cards, and searches a tree of what it could see next.
  Balanced,    // Whatever most improves its side's chance to win, weighing each card's use now against its use later.
  Aggressive,  // The same, but it likes its rivals to lose points.
  Generous,    // The same, but it likes those who are behind it to gain them.
  Spy,         // Search with every hand shown: a yardstick, and no fair player.
  Seer,        // Likewise, with every layout shown too.
};
inline constexpr std::array<Bot, 8> every_bot = enumerators_to<Bot::Seer>;
// Quick bots that play sensibly, each in its own way.
inline constexpr std::array<Bot, 3> all_styles{Bot::Balanced, Bot::Aggressive, Bot::Generous};

constexpr bool searches(Bot bot) { return bot == Bot::Search || bot == Bot::Spy || bot == Bot::Seer; }

// One of the choice's options. It uses whole numbers only, so that a seed plays the same game everywhere.
// With no more than a View, Spy and Seer play as Search does.
Move choose(Bot bot, const View& view, const Choice& choice, Random& random);
// The same from the table, of which only those two get more than their View.
Move choose_at(const Table& table, Bot bot, const Choice& choice, Random& random);

// A choice has the same luck whatever came before it, so that two games of one deal differ by their rules alone.
Random luck_at(const Position& position, Colour player, std::uint64_t seed);

void play_to_the_end(Table& table, const ByColour<Bot>& bots, Random& random);

// A win in twelfths, which up to four winners share exactly.
inline constexpr int whole_win = 12;
int share_of_win(ColourSet winners, Colour player);

}  // namespace qalaa
