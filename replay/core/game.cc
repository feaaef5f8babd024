#include "replay/core/game.h"

#include <algorithm>

namespace qalaa {

Players Game::players() const {
  Players colours;
  for (const Seat& taken : seats) colours.push_back(taken.colour);
  return colours;
}

ColourSet Game::seated() const {
  ColourSet colours;
  for (const Seat& taken : seats) colours.insert(taken.colour);
  return colours;
}

Seating Game::seating() const {
  if (seats.size() == all_colours.size()) return {seats[0].colour, seats[1].colour, seats[2].colour, seats[3].colour};
  Seating order{};
  ColourSet boxed = everybody;
  std::size_t place = 0;
  for (const Seat& taken : seats) boxed.erase(order[place++] = taken.colour);
  for (const Colour colour : boxed) {
    if (place < order.size()) order[place++] = colour;
  }
  return order;
}

const Seat& Game::seat(Colour colour) const { return *std::ranges::find(seats, colour, &Seat::colour); }

Seat& Game::seat(Colour colour) { return *std::ranges::find(seats, colour, &Seat::colour); }

bool Game::is_inserted(std::size_t place) const { return std::ranges::binary_search(inserted, place); }

std::size_t Game::number_of(std::size_t place) const {
  return place - static_cast<std::size_t>(std::ranges::lower_bound(inserted, place) - inserted.begin());
}

std::size_t Game::place_of(std::size_t number) const {
  std::size_t place = std::min(number, moves.size() + 1);
  for (const std::size_t extra : inserted) place += extra <= place ? 1 : 0;
  return std::min(place, moves.size() + 1);
}

std::span<const UndoneMove> Game::undone_after(std::size_t move) const {
  return std::ranges::equal_range(undone, move, {}, &UndoneMove::after_move);
}

void Game::undo_last_move() {
  LoggedMove last = std::move(moves.back());
  moves.pop_back();
  // Moves taken back after this one now follow the same move, and come after it.
  auto place = undone.end();
  while (place != undone.begin() && std::prev(place)->after_move > moves.size()) (--place)->after_move = moves.size();
  undone.insert(place, {moves.size(), std::move(last)});
}

void Game::clear() {
  seats.resize(all_colours.size());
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
  // Assigning from a temporary would stall on reading back what was just written.
  static const Rules standard;
  rules = standard;
  colour_names.clear();
  if (!tags.empty()) tags.clear();  // Even an empty map is cleared by a call.
  undone.clear();
  for (std::optional<int>& score : awarded.values) score.reset();
  inserted.clear();
}

}  // namespace qalaa
