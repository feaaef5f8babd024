#include "engine/whereabouts.h"

#include <algorithm>

namespace qalaa {
namespace {

void place_hand(const Hands& hands, Colour player, Whereabouts& cards) {
  const Hand& hand = hands[player];
  Pile& held = cards.hands[player];
  for (const Arm arm : all_arms) {
    // Any card may have been among those that went unseen, unless something proves otherwise.
    const int sure = std::max(hand.traced[arm] - hand.gone_unseen, hands.must_hold(player, arm) ? 1 : 0);
    held.add(card_of(arm), sure);
    cards.unplaced.add(card_of(arm), hand.traced[arm] - sure);
    cards.arena.add(card_of(arm), hand.shown[arm]);
  }
  held.add_unknown(hand.size - held.known());
  cards.arena.add_unknown(hand.gone_unseen);
}

// These left a hand, but not for the arena.
void place_beside(const CardsBeside& beside, Pile& pile, Pile& arena) {
  for (const Arm arm : all_arms) {
    pile.add(card_of(arm), beside.seen[arm]);
    arena.add(card_of(arm), -beside.seen[arm]);
  }
  pile.add_unknown(beside.unseen);
  arena.add_unknown(-beside.unseen);
}

void place_castle(const Castle& castle, Colour colour, Whereabouts& cards) {
  Pile& standing = cards.castles[colour];
  int known_lost = 0;
  const StaticVector<Remains, most_remains> all = castle.remains();
  for (const Kind kind : every_castle_kind) {
    const auto [fewest, most] = std::ranges::minmax(all, {}, [kind](const Remains& remains) { return remains[kind]; });
    standing.add({colour, kind}, fewest[kind]);
    cards.unplaced.add({colour, kind}, most[kind] - fewest[kind]);
    cards.arena.add({colour, kind}, castle.whole()[kind] - most[kind]);
    known_lost += castle.whole()[kind] - most[kind];
  }
  standing.add_unknown(castle.cards_standing() - standing.known());
  cards.arena.add_unknown(castle.cards_lost() - known_lost);
}

}  // namespace

int Pile::known() const {
  int cards = 0;
  for (const auto& of_colour : counts_.values) {
    for (const int copies : of_colour) cards += copies;
  }
  return cards;
}

Whereabouts whereabouts_of(const Position& position) {
  const SetUp& set_up = position.rules().set_up;
  Whereabouts cards;
  for (const Colour colour : position.seated()) {
    place_hand(position.hands(), colour, cards);
    place_castle(position.castle(colour), colour, cards);
    place_beside(position.beside(colour), cards.beside[colour], cards.arena);
    for (const Kind kind : all_kinds)
      cards.set_aside.add({colour, kind}, deck_copies(kind, set_up) - set_up.copies(kind));
  }
  for (const Colour colour : everybody - position.seated()) {
    for (const Kind kind : all_kinds) cards.box.add({colour, kind}, deck_copies(kind, set_up));
  }
  for (const Arm arm : all_arms) cards.unplaced.add(card_of(arm), position.hands().untraced()[arm]);
  return cards;
}

}  // namespace qalaa
