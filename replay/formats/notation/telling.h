// Moves as people tell them: several to a line, in everyday words, with pronouns and players left out.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "replay/core/game.h"
#include "replay/formats/notation/move_words.h"

namespace qalaa {

// How far a reading rests on the words alone, from most to least.
enum class Trust : std::uint8_t {
  Plain,     // Keywords, with nothing left open.
  Everyday,  // A verb that has other uses.
  Assumed,   // The sentence or the open attack filled a gap that could be filled otherwise.
  Partial,   // Some of the words were not understood.
};

// All that a pronoun may be resolved from. Whose turn it is never names a player.
struct Scene {
  Position position;
  std::optional<Move> last{};
  std::optional<Colour> helper{};  // The last to step in for the attacked player, during this attack.
  std::optional<Colour> teller{};  // Who "I" is.

  // After these moves, which have led to that position.
  static Scene after(std::span<const LoggedMove> moves, const Position& position);
  void play(const Move& move);
  bool has_attack() const { return position.attack_state() != AttackState::None; }
  bool is_open() const { return position.attack_state() == AttackState::Open; }
};

// The moves of a line, from `first` up to `end`, that rest on more than its keywords. None, for words that were left
// out.
struct Guess {
  static constexpr std::size_t whole_line = std::numeric_limits<std::size_t>::max();

  std::size_t first = 0;
  std::size_t end = whole_line;
  Trust trust{};
};

struct Telling {
  std::vector<TypedMove> moves{};  // None for "nobody blocks".
  Trust trust = Trust::Plain;      // The least of its guesses.
  std::vector<Guess> guesses{};
  std::string unknown{};  // The first word passed over.
  std::vector<Move> as_played{};

  void doubt_all(Trust least) {
    trust = std::max(trust, least);
    if (least != Trust::Plain) guesses.push_back({.trust = least});
  }
  // Two readings agree if they come to the same at the table.
  bool operator==(const Telling& other) const { return as_played == other.as_played; }
};

// What becomes of a clause that is not understood, and looks like no move.
enum class OddClauses : std::uint8_t { Refused, PassedOver };

Result<Telling> read_telling(TokenSpan tokens, const Lexicon& lexicon, const Scene& scene,
                             OddClauses odd_clauses = OddClauses::Refused);

}  // namespace qalaa
