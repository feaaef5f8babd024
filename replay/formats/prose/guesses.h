// What the reader had to guess, and the two rules that say whether a guess stands.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "replay/core/game.h"
#include "replay/core/problem.h"

namespace qalaa {

enum class Doubt : std::uint8_t {
  None,
  Faint,   // It is exact, yet in prose could be said in passing, as "Sara says salam" could.
  Slight,  // Nothing in its words points to another reading: chatter with no game word, or an everyday verb.
  Real,    // It could be a move, or change one.
  Grave,   // It could hide a foul that the rest of a game would keep no trace of.
};

// What else a move that was read may be. Each includes those before it.
enum class Leeway : std::uint8_t { None, NoMove, OtherPlayers, AnyMove };

// The game's moves from `first` to `end`, counted from 0, as far as it has them.
inline std::vector<Move> moves_between(const Game& game, std::size_t first, std::size_t end) {
  std::vector<Move> moves;
  for (; first < end && first < game.moves.size(); ++first) moves.push_back(game.moves[first].move);
  return moves;
}

// Another reading: these moves in place of the game's from `first` to `end`, counted from 0.
struct Edit {
  std::size_t first = 0;
  std::size_t end = 0;
  std::vector<Move> moves{};
  std::uint32_t scores_of_line = 0;  // That line's scores are left out.
};

struct Guess {
  Doubt doubt = Doubt::None;
  Problem problem{};  // What to ask.
  // The moves that it was read as. None, for chatter.
  std::size_t first = 0;
  std::size_t end = 0;
  // It may also be chatter, or any move, unless these are all that it may be.
  std::vector<Edit> rivals{};
  bool has_only_rivals = false;
  bool may_be_remark = false;        // Its words suit a greeting, or a cry from the side.
  bool sounds_like_chatter = false;  // Several of them have nothing to do with the game.
  std::vector<Leeway> leeways{};     // Of each of its moves. With none, they all have the same, by its doubt.
  bool may_tell_more = true;         // Than these moves. A slip or a pronoun does not.
  std::vector<Colour> named{};       // The players whom its words name, in order.
  EnumSet<Kind> kinds{};             // The cards that they name.
  std::string new_word{};            // Its only word that is not known.
  std::string sentence{};            // As it was typed, if the guess is about only that part of its line.

  bool is_of_scores() const { return !rivals.empty() && rivals.front().scores_of_line > 0; }
};

struct OpenGuess {
  std::size_t guess = 0;        // Its place in the list.
  std::vector<Edit> likeliest;  // The other readings that suit the game best.
};

// The guesses that do not stand, in order. The game must fit its rules.
std::vector<OpenGuess> guesses_to_ask(const Game& game, std::span<const Guess> guesses);

}  // namespace qalaa
