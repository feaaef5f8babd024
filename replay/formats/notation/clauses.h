// A told line, cut into clauses that have one verb each. Nothing here knows how the game stands.
#pragma once

#include <optional>
#include <vector>

#include "replay/formats/notation/vocabulary.h"

namespace qalaa {

struct ToldClause {
  Pieces before{};  // Only what can name a player, a castle, a card or a slot.
  std::optional<Piece> verb{};
  Pieces after{};
  bool linked = false;   // "And" or "then" leads to it.
  bool runs_on = false;  // Nothing at all parts it from the clause before.
  bool negated = false;
  bool passive = false;
  bool has_helper = false;  // "Plays", "says".
  bool repeats = false;     // "Too", "so does".
  bool twice = false;
  bool late = false;  // "After the hit".
  bool after_pause = false;
  std::optional<Piece> unknown{};  // The first word that is not known.
  std::optional<Piece> owner{};    // Of the move answered, as in "refuses Ben's truce", or else that move itself.

  bool is_empty() const { return before.empty() && !verb && !repeats && !unknown && !twice; }
};

// A comma, "and" or "then".
bool is_separator(const Piece& piece);
// A preposition.
bool is_marker(const Piece& piece);
// Whether the piece can be what a clause says was done.
bool is_verb(const Piece& piece);
// A seat, or a pronoun that stands for one as a subject.
bool is_person(const Piece& piece);
// "All four", or "the others".
bool is_everybody(const Piece& piece);
// Whether a preposition governs the piece at that index.
bool is_governed(const Pieces& pieces, std::size_t index);

std::vector<ToldClause> clauses_of(Pieces pieces);

}  // namespace qalaa
