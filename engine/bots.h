#pragma once

#include <array>
#include <cstdint>

#include "engine/random.h"
#include "engine/table.h"

namespace qalaa {

enum class Bot : std::uint8_t {
  Random,  // Any option, evenly.
  Greedy,  // Whatever most improves its lead now, keeping its own castle's Kasr arms for last.
  Search,  // Samples the hidden cards, and plays each option to the end among greedy players.
};
inline constexpr std::array all_bots{Bot::Random, Bot::Greedy, Bot::Search};

// One of the choice's options. It uses whole numbers only, so that a seed plays the same game everywhere.
Move choose(Bot bot, const View& view, const Choice& choice, Random& random);

void play_to_the_end(Table& table, const ByColour<Bot>& bots, Random& random);

// A win in twelfths, which up to four winners share exactly.
inline constexpr int whole_win = 12;
int share_of_win(ColourSet winners, Colour player);

}  // namespace qalaa
