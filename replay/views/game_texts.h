#pragma once

#include <string>

#include "engine/scoring.h"
#include "replay/core/log_entry.h"
#include "replay/views/texts.h"

namespace qalaa {

// The words for one game: its players by name, and its colours as its deck calls them.
class GameTexts : public Texts {
 public:
  // The game must outlive this.
  GameTexts(Language language, const Game& game) : Texts(language, game.colour_names), game_(&game) {}

  const Game& game() const { return *game_; }

  // "Dana (red)", or "red" for a seat with no name.
  Phrase player(Colour colour) const;
  // In seat order.
  std::vector<Phrase> players(ColourSet colours) const;
  // "Dana (red) attacks the blue castle with a green Safw arm". It says only what the move holds.
  Phrase move(const Move& move) const;
  // "move 7", or "before move 7" for one that the arbiter inserted.
  Phrase move_at(std::size_t place) const;
  // "blue Base, ?, blue Safw foot"
  Phrase cards(RecordedCards cards) const;
  // "9", or "6, 9 or 10".
  Phrase score(const PossibleScores& scores) const;
  // "Amal (blue) 9, Badr (yellow) 13, …"
  Phrase scores(const Scores& scores) const;
  // The same for the game's result, as the table gave it.
  Phrase claims() const;

 private:
  Phrase hit(const Move& move) const;

  const Game* game_;
};

// "the standard rules", or what departs from them.
Phrase rules_phrase(const Rules& rules, const Texts& texts);
// "a Base, 2 Naqsh feet and 2 Safw feet": how many of these kinds each colour brings.
Phrase cards_of_kinds(std::span<const Kind> kinds, const SetUp& set_up, const Texts& texts);
// "round1.pb, game 3 (r1-t3)"
Phrase title_of(const LogEntry& entry, const Texts& texts);
// One of an entry's errors or warnings, after its title.
Phrase problem_in(const LogEntry& entry, Problem problem, const Texts& texts);

}  // namespace qalaa
