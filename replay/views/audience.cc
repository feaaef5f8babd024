#include "replay/views/audience.h"

#include "replay/verifier/judge.h"

namespace qalaa {
namespace {

Seat seat_in_view(const Seat& seat, Viewer viewer) {
  if (viewer.open_seats().contains(seat.colour)) return seat;
  return {seat.colour, seat.name};
}

LoggedMove logged_in_view(const LoggedMove& logged, Viewer viewer) {
  return {.move = view_of(logged.move, viewer),
          .struck = logged.struck,
          .replaced = logged.replaced,
          .line = viewer.audience == Audience::Table ? logged.line : 0};
}

// Everybody sees the card that a hit takes (3.5).
void turn_over_hit_cards(const Game& whole, Game& seen) {
  Position position = opening_of(whole, whole.rules).position;
  for (std::size_t index = 0; index < whole.moves.size(); ++index) {
    if (whole.moves[index].struck) continue;
    const Outcome outcome = position.play(whole.moves[index].move);
    const Move& hit = outcome.move;
    if (hit.action != Action::Hit || hit.card || !hit.castle || !hit.slot) continue;
    const std::optional<Kind> kind = position.castle(*hit.castle).kind_in(*hit.slot);
    if (kind && !outcome.faults.contains(Fault::CardNotInCastle))
      seen.moves[index].move.card = Card{*hit.castle, *kind};
  }
}

}  // namespace

ColourSet Viewer::open_seats() const {
  if (audience == Audience::Arbiter) return everybody;
  return player ? ColourSet{*player} : ColourSet{};
}

Move view_of(const Move& move, Viewer viewer) {
  const bool face_up = move.action != Action::Salam;
  return face_up || viewer.open_seats().contains(move.player) ? move : Move{move.player, move.action};
}

Game view_of(const Game& game, Viewer viewer) {
  if (viewer.audience == Audience::Arbiter) return game;
  Game seen{.id = game.id,
            .seats = {},
            .rules = game.rules,
            .event = game.event,
            .round = game.round,
            .table = game.table,
            .date = game.date,
            .colour_names = game.colour_names,
            .awarded = game.awarded,
            .inserted = game.inserted};
  const bool at_the_table = viewer.audience == Audience::Table;
  for (const Seat& seat : game.seats) seen.seats.push_back(seat_in_view(seat, viewer));
  for (const Claim& claim : game.result)
    seen.result.push_back({claim.player, claim.points, at_the_table ? claim.line : 0});
  seen.moves.reserve(game.moves.size());
  for (const LoggedMove& logged : game.moves) seen.moves.push_back(logged_in_view(logged, viewer));
  turn_over_hit_cards(game, seen);
  if (!at_the_table) return seen;
  for (const UndoneMove& undone : game.undone)
    seen.undone.push_back({undone.after_move, logged_in_view(undone.logged, viewer)});
  return seen;
}

void cut_after(std::size_t moves, Game& game) {
  game.moves.resize(moves);
  game.result.clear();
  game.awarded = {};
  std::erase_if(game.inserted, [moves](std::size_t place) { return place > moves; });
  std::erase_if(game.undone, [moves](const UndoneMove& undone) { return undone.after_move >= moves; });
}

}  // namespace qalaa
