#include "replay/core/game.h"

#include <algorithm>

namespace qalaa {

const Seat& Game::seat(Colour colour) const { return *std::ranges::find(seats, colour, &Seat::colour); }

Seat& Game::seat(Colour colour) { return *std::ranges::find(seats, colour, &Seat::colour); }

std::span<const StruckMove> Game::struck_after(std::size_t move) const {
  return std::ranges::equal_range(struck, move, {}, &StruckMove::after_move);
}

void Game::strike_last_move() {
  LoggedMove last = std::move(moves.back());
  moves.pop_back();
  // Moves struck out after this one now follow the same move, and come after it.
  auto place = struck.end();
  while (place != struck.begin() && std::prev(place)->after_move > moves.size()) (--place)->after_move = moves.size();
  struck.insert(place, {moves.size(), std::move(last)});
}

void Game::clear() {
  for (std::size_t place = 0; place < seats.size(); ++place) {
    Seat& emptied = seats[place];
    emptied.colour = all_colours[place];
    emptied.name.clear();
    emptied.hand.clear();
    emptied.castle.clear();
    emptied.lines = {};
  }
  for (std::string* label : {&id, &event, &round, &table, &date}) label->clear();
  moves.clear();
  result.clear();
  rules = {};
  colour_names.clear();
  tags.clear();
  struck.clear();
  awarded = {};
}

void hide_cards(Game& game, std::optional<Colour> viewer) {
  const auto hide_salam = [viewer](LoggedMove& logged) {
    if (logged.move.action == Action::Salam && logged.move.player != viewer) logged.move.card.reset();
  };
  for (Seat& seat : game.seats) {
    if (seat.colour == viewer) continue;
    seat.hand.clear();
    seat.castle.clear();
  }
  std::ranges::for_each(game.moves, hide_salam);
  for (StruckMove& struck : game.struck) hide_salam(struck.logged);
}

}  // namespace qalaa
