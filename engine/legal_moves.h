#pragma once

#include "engine/position.h"
#include "engine/static_vector.h"
#include "engine/types.h"

namespace qalaa {

// After enough slips all four players may be due, each with 32 turns, while an attack is open to five reactions.
using MoveList = StaticVector<Move, 148>;

// Every move that some deal and layout makes legal now, spelt out in full: each has its card, and a hit
// has its castle and, unless it takes a Naqsh arm, its slot. A waiting truce has only its answers,
// unless it was offered with no attack open: then play simply goes on.
// Passes are left out, because a legal one changes nothing.
MoveList legal_moves(const Position& position);

// Its parts: the turns of a player who is due, and the reactions and hits while an attack is open.
void add_legal_turns(const Position& position, Colour player, MoveList& moves);
void add_legal_reactions(const Position& position, Colour player, MoveList& moves);
void add_legal_hits(const Position& position, MoveList& moves);

// The different things that a hit for the open attack can do: take a card that nobody names, or a Naqsh arm.
// They are not checked.
StaticVector<Move, 1 + all_colours.size()> distinct_hits(const Position& position);

}  // namespace qalaa
