#include "replay/session/change.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "replay/core/overloaded.h"

namespace qalaa {
namespace {

template <class Item>
std::vector<Item> split_off(std::vector<Item>& items, typename std::vector<Item>::iterator first) {
  std::vector<Item> rest(std::make_move_iterator(first), std::make_move_iterator(items.end()));
  items.erase(first, items.end());
  return rest;
}

void make_amend(Amend& amend, Game& game) {
  const std::size_t last = amend.at - 1 + amend.remove;
  std::vector<LoggedMove> later = split_off(game.moves, game.moves.begin() + static_cast<std::ptrdiff_t>(last));
  std::vector<UndoneMove> undone_later =
      split_off(game.undone, std::ranges::upper_bound(game.undone, last, {}, &UndoneMove::after_move));
  while (game.moves.size() >= amend.at) game.undo_last_move();
  std::ranges::move(amend.moves, std::back_inserter(game.moves));
  for (UndoneMove& undone : undone_later)
    game.undone.push_back({undone.after_move - last + game.moves.size(), std::move(undone.logged)});
  std::ranges::move(later, std::back_inserter(game.moves));
}

LoggedMove move_at_table(const LoggedMove& logged) { return {view_of(logged.move, Audience::Table)}; }

}  // namespace

GameDetails GameDetails::of(Game game) {
  game.moves.clear();
  game.undone.clear();
  return {std::move(game)};
}

void make_change(Change change, Game& game) {
  std::visit(Overloaded{[&game](GameDetails& details) {
                          details.game.moves = std::move(game.moves);
                          details.game.undone = std::move(game.undone);
                          game = std::move(details.game);
                        },
                        [&game](LoggedMove& logged) { game.moves.push_back(std::move(logged)); },
                        [&game](Undo&) { game.undo_last_move(); }, [&game](Amend& amend) { make_amend(amend, game); }},
             change);
}

Change view_of_table(const Change& change) {
  return std::visit(
      Overloaded{[](const GameDetails& details) { return Change(GameDetails{view_of(details.game, Audience::Table)}); },
                 [](const LoggedMove& logged) { return Change(move_at_table(logged)); },
                 [](const Undo&) { return Change(Undo{}); },
                 [](const Amend& amend) {
                   Amend seen{amend.at, amend.remove};
                   std::ranges::transform(amend.moves, std::back_inserter(seen.moves), move_at_table);
                   return Change(std::move(seen));
                 }},
      change);
}

}  // namespace qalaa
