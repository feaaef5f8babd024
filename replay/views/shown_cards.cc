#include "replay/views/shown_cards.h"

#include <algorithm>

namespace qalaa {
namespace {

bool is_kind(const ShownCard& shown, Kind kind) { return shown.card && shown.card->kind == kind; }

// When only one kind is left over, every unknown card is of it.
void infer_the_rest(std::vector<ShownCard>& cards, Colour colour, const Remains& whole) {
  std::vector<Kind> missing;
  std::ranges::copy_if(every_castle_kind, std::back_inserter(missing), [&](Kind kind) {
    return std::ranges::count_if(cards, [kind](const ShownCard& shown) { return is_kind(shown, kind); }) < whole[kind];
  });
  for (ShownCard& shown : cards) {
    if (!shown.card && missing.size() == 1) shown = {Card{colour, missing.front()}, true, shown.destroyed};
  }
}

// Marks a card of that kind as destroyed, where the record does not say which slot it had.
void destroy_named(std::vector<ShownCard>& cards, Card card) {
  auto found = std::ranges::find_if(
      cards, [card](const ShownCard& shown) { return !shown.destroyed && is_kind(shown, card.kind); });
  if (found == cards.end()) found = std::ranges::find(cards, ShownCard{});
  if (found != cards.end()) *found = {card, false, true};
}

}  // namespace

CastleView castle_view(const Position& position, Colour colour) {
  const Castle& castle = position.castle(colour);
  CastleView view{scores_of(position)[colour], std::vector<ShownCard>(static_cast<std::size_t>(castle.whole().size()))};
  for (std::size_t place = 0; place < view.cards.size(); ++place) {
    if (const std::optional<Kind> kind = castle.kind_in(every_slot[place]))
      view.cards[place].card = Card{colour, *kind};
    view.cards[place].destroyed = castle.slots_hit().contains(every_slot[place]);
  }
  view.in_slot_order = castle.slots_hit().size() == castle.cards_lost();
  const auto count_destroyed = [&view](auto matches) {
    return std::ranges::count_if(view.cards, [&](const ShownCard& shown) { return shown.destroyed && matches(shown); });
  };
  for (const Kind kind : every_castle_kind) {
    for (auto drawn = count_destroyed([kind](const ShownCard& shown) { return is_kind(shown, kind); });
         drawn < castle.named_lost(kind); ++drawn)
      destroy_named(view.cards, {colour, kind});
  }
  // A hit with neither card nor slot may have taken any card, so none is known to stand.
  auto unplaced = castle.cards_lost() - count_destroyed([](const ShownCard&) { return true; });
  const bool all_in_doubt = unplaced > 0;
  for (ShownCard& shown : view.cards) {
    if (all_in_doubt && !shown.destroyed) shown = {.destroyed = unplaced-- > 0};
  }
  infer_the_rest(view.cards, colour, castle.whole());
  view.development_count = castle.developments();
  for (const Colour arm : all_colours) {
    constexpr std::size_t most_drawn = 12;
    const auto room = static_cast<int>(most_drawn - view.developments.size());
    view.developments.insert(view.developments.end(),
                             static_cast<std::size_t>(std::min(room, castle.developments(arm))),
                             Card{arm, Kind::NaqshArm});
  }
  return view;
}

std::vector<ShownCard> hand_view(const Game& game, const Position& position, const Position& later, Colour player) {
  const Hand& now = position.hands()[player];
  const Hand& then = later.hands()[player];
  std::vector<ShownCard> cards;
  for (const Arm arm : all_arms) {
    int copies = then.shown[arm] - now.shown[arm] + std::max(0, then.traced[arm] - now.gone_unseen);
    if (copies == 0 && later.hands().must_have_held(player, arm, now)) copies = 1;
    const auto recorded = std::ranges::count(game.seat(player).hand, std::optional(card_of(arm))) - now.shown[arm];
    for (int copy = 0; copy < copies; ++copy) cards.push_back({card_of(arm), copy >= recorded});
  }
  cards.resize(now.size);
  return cards;
}

ShownCard card_of_move(const Game& game, const Timeline& timeline, std::size_t number) {
  const LoggedMove& logged = game.moves[number - 1];
  const Outcome& outcome = timeline.step(number).outcome;
  const Move& move = outcome.move;
  ShownCard shown{move.card, move.card && !logged.move.card, move.action == Action::Hit};
  const std::optional<Kind> in_slot =
      move.castle && move.slot ? timeline.after(number).castle(*move.castle).kind_in(*move.slot) : std::nullopt;
  if (!move.card && in_slot && !logged.struck && !outcome.faults.contains(Fault::CardNotInCastle))
    shown = {Card{*move.castle, *in_slot}, true, true};
  return shown;
}

}  // namespace qalaa
