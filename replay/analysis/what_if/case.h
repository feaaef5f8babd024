#pragma once

#include <optional>
#include <string>
#include <vector>

#include "replay/verifier/judged_game.h"
#include "replay/views/game_texts.h"
#include "replay/views/json.h"

namespace qalaa {

// A table of words for a terminal or a page. The first row has the headings.
using Rows = std::vector<std::vector<std::string>>;

// Whose knowledge a game is shown with.
struct Viewpoint {
  std::optional<Colour> viewer{};      // Nobody, for the arbiter's: all that the log has.
  std::optional<std::size_t> until{};  // The viewer has seen the game up to this place, and no further.
};

// A readable game under dispute, judged by its own rules.
// A move's place counts from 1 through the game's moves; its number is the one that the log gave it.
class Case {
 public:
  Case(LogEntry entry, Language language, Viewpoint viewpoint = {});
  Case(const Case&) = delete;
  Case& operator=(const Case&) = delete;

  const LogEntry& entry() const { return entry_; }
  const Game& game() const { return entry_.game; }
  const JudgedGame& judged() const { return judged_; }
  const Timeline& timeline() const { return *judged_.timeline; }
  const GameTexts& words() const { return words_; }
  const std::optional<Colour>& viewer() const { return viewer_; }

  // The findings at a place. The set-up's are at 0, and the result's one past the last move.
  std::vector<const Explanation*> findings_at(std::size_t place) const;
  // What could have been played there. If the move implies a truce's answer, that includes what could follow it.
  std::vector<Move> legal_moves_at(std::size_t place) const;
  // The move in words, with an inferred card in brackets, and its note.
  std::string move_text(std::size_t place) const;
  // The file and the game, and whose view of it this is.
  Phrase title() const;
  // An inserted move has no number, and shows that of the next with a plus.
  Phrase number_text(std::size_t place) const;

 private:
  LogEntry entry_;
  JudgedGame judged_;
  GameTexts words_;
  std::optional<Colour> viewer_;
};

std::size_t last_number_of(const Game& game);
// The place of the move with this number. Number 0 is the opening, and one past the last is the end.
Result<std::size_t> place_numbered(std::size_t number, const Game& game, std::size_t least, std::size_t most);

}  // namespace qalaa
