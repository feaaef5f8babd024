// The grammar of a move: [number] PLAYER ACTION [CASTLE] [with CARD] [slot N]. docs/formats.md has its rules.
#pragma once

#include <optional>

#include "engine/position.h"
#include "replay/notation/lexicon.h"

namespace qalaa {

struct TypedMove {
  std::optional<int> number{};
  Move move{};
  // The card of a hit whose colour was left out, and is that of the castle attacked.
  std::optional<Kind> kind_hit{};
  bool action_first = false;

  // The move in that position. With no attack and no castle named, the card hit has no colour, and is left out.
  Move made_in(const Position& position) const;
  // Two readings agree if they make one move, in whichever order they took its words.
  bool operator==(const TypedMove& other) const {
    return number == other.number && move == other.move && kind_hit == other.kind_hit;
  }
};

// Throws Failure.
TypedMove parse_move(TokenSpan tokens, const Lexicon& lexicon);
bool is_move(TokenSpan tokens, const Lexicon& lexicon);

// Whether the words have both a player and an action among them, however wrong the rest is.
bool resembles_move(TokenSpan tokens, const Lexicon& lexicon);

}  // namespace qalaa
