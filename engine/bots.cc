#include "engine/bots.h"

#include "engine/bots/greedy.h"
#include "engine/bots/search.h"
#include "engine/bots/styles.h"

namespace qalaa {

Move choose(Bot bot, const View& view, const Choice& choice, Random& random) {
  if (bot == Bot::Random || choice.options.size() == 1) return random.pick(choice.options);
  if (searches(bot)) return searched_move(view, choice, random);
  if (bot == Bot::Greedy) return choice.options[greedy_option(view, choice, random)];
  return choice.options[any_best(styled_worths(bot, view, choice), random)];
}

Move choose_at(const Table& table, Bot bot, const Choice& choice, Random& random) {
  if (bot == Bot::Spy && choice.options.size() > 1) return spied_move(table, choice, random);
  if (bot == Bot::Seer && choice.options.size() > 1) return foreseen_move(table, choice, random);
  return choose(bot, View(table, choice.player), choice, random);
}

Random luck_at(const Position& position, Colour player, std::uint64_t seed) {
  const std::uint64_t moment = (std::uint64_t{position.hands()[player].size} << 16U) |
                               (static_cast<std::uint64_t>(position.phase()) << 8U) |
                               static_cast<std::uint64_t>(player);
  return Random::stream(seed, moment);
}

void play_to_the_end(Table& table, const ByColour<Bot>& bots, Random& random) {
  for (;;) {
    const Choice choice = table.choice();
    if (choice.options.empty()) return;
    table.make(choose_at(table, bots[choice.player], choice, random));
  }
}

int share_of_win(ColourSet winners, Colour player) { return winners.contains(player) ? whole_win / winners.size() : 0; }

}  // namespace qalaa
