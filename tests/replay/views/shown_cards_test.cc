#include "replay/views/shown_cards.h"

#include "tests/support/games.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

RC_GTEST_PROP(ShownCards, ShowsOnlyWhatWasReallyThere, ()) {
  const Game whole = any_legal_game(any_edition());
  Game game = whole;
  for (Seat& seat : game.seats) seat = one_in(2) ? seat : Seat{seat.colour};
  for (LoggedMove& logged : game.moves) {
    if (logged.move.action == Action::Salam || (logged.move.slot && one_in(3))) logged.move.card.reset();
    if (one_in(2)) logged.move.slot.reset();
  }
  const Timeline truth(whole, whole.rules);
  const Timeline record(game, game.rules);
  const std::size_t moves = any_index(game.moves.size() + 1);
  for (const Colour player : game.players()) {
    ArmCounts held = truth.after(moves).hands()[player].traced;
    for (const ShownCard& shown : hand_view(game, record.after(moves), record.end(), player)) {
      if (!shown.card) continue;
      RC_ASSERT(held[arm_of(*shown.card)] > 0);
      held.remove(arm_of(*shown.card));
    }
    const CastleView view = castle_view(record.after(moves), player);
    const Castle& castle = truth.after(moves).castle(player);
    RC_ASSERT(std::ranges::count(view.cards, true, &ShownCard::destroyed) == castle.cards_lost());
    for (const Kind kind : every_castle_kind) {
      const auto count = [&](bool destroyed) {
        return std::ranges::count_if(view.cards, [&](const ShownCard& shown) {
          return shown.card == Card{player, kind} && shown.destroyed == destroyed;
        });
      };
      RC_ASSERT(count(true) <= castle.named_lost(kind) &&
                count(false) <= castle.whole()[kind] - castle.named_lost(kind));
    }
  }
}

}  // namespace
}  // namespace qalaa::test
