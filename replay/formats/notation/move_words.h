// The grammar of a move: [number] PLAYER ACTION [CASTLE] [with CARD] [slot N]. docs/score-sheet.md has its rules.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/position.h"
#include "replay/formats/notation/lexicon.h"
#include "replay/formats/notation/sentence.h"

namespace qalaa {

// How else the words of a move may have been meant.
enum class Looseness : std::uint8_t {
  None,
  Pass,    // A Salam.
  Hit,     // An attack.
  Gift,    // A truce.
  Colour,  // The one stopped, and not the card.
  Card,    // The card that the attack destroyed, and not the one played.
  Defend,  // An attack in return.
};

struct TypedMove {
  std::optional<int> number{};
  Move move{};
  // The card of a hit whose colour was left out, and is that of the castle attacked.
  std::optional<Kind> kind_hit{};
  bool action_first = false;
  bool is_everyday = false;  // Its verb is no keyword.
  Looseness looseness = Looseness::None;
  std::optional<Kind> loose_kind{};

  // The move in that position. With no attack and no castle named, the card hit has no colour, and is left out.
  Move made_in(const Position& position) const;
  // What a loose word would mean instead, where the move as it stands is a foul or lacks its hit. Otherwise nothing.
  std::vector<Move> other_reading(const Position& position) const;
  // Two readings agree if they make one move, in whichever order they took its words.
  bool operator==(const TypedMove& other) const {
    return number == other.number && move == other.move && kind_hit == other.kind_hit;
  }
};

Result<TypedMove> move_of(Sentence sentence);
// One move that needs no other to be understood.
Result<TypedMove> read_move(TokenSpan tokens, const Lexicon& lexicon);
bool is_move(TokenSpan tokens, const Lexicon& lexicon);

// Whether the words have both a player and an action among them, however wrong the rest is.
bool resembles_move(TokenSpan tokens, const Lexicon& lexicon);

}  // namespace qalaa
