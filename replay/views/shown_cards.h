// The table as it can be drawn: each card as far as it is known.
#pragma once

#include <optional>
#include <vector>

#include "replay/verifier/timeline.h"

namespace qalaa {

struct ShownCard {
  std::optional<Card> card{};
  bool inferred = false;  // It follows from the record, and is not written in it.
  bool destroyed = false;

  bool operator==(const ShownCard&) const = default;
};

struct CastleView {
  PossibleScores score{};
  std::vector<ShownCard> cards{};
  bool in_slot_order = true;  // Otherwise a hit named no slot, and the places mean nothing.
  int development_count = 0;
  std::vector<Card> developments{};  // The first dozen: only faulty moves can add more.

  bool operator==(const CastleView&) const = default;
};

CastleView castle_view(const Position& position, Colour colour);

// The cards that a player holds in that position, the known ones first. `later` is the same game at that
// moment or a later one: a card that turns up by then was in the hand.
std::vector<ShownCard> hand_view(const Game& game, const Position& position, const Position& later, Colour player);

// A move's card, filled in where the rules or a layout give it.
ShownCard card_of_move(const Game& game, const Timeline& timeline, std::size_t number);

}  // namespace qalaa
