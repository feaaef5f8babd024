#pragma once

#include <optional>
#include <string>

#include "replay/verifier/judged_game.h"
#include "replay/views/game_texts.h"
#include "replay/views/json.h"
#include "replay/views/shown_cards.h"

namespace qalaa {

// Whose knowledge a game is shown with.
struct Sight {
  std::optional<Colour> viewer{};  // Nobody, for the arbiter's: all that the log has.
  // The viewer has seen the game up to this place, and not what came after.
  std::optional<std::size_t> until{};
};

// A readable game, with everything that is needed to show it.
// A move's place counts from 1 through the game's moves; its number is the one that the log gave it.
class Case {
 public:
  Case(LogEntry entry, const Rules& rules, Language language, Sight sight = {});
  Case(const Case&) = delete;
  Case& operator=(const Case&) = delete;
  ~Case() = default;

  const LogEntry& entry() const { return entry_; }
  const Game& game() const { return entry_.game; }
  const JudgedGame& judged() const { return judged_; }
  const Timeline& timeline() const { return *judged_.timeline; }
  const GameTexts& words() const { return words_; }
  const std::optional<Colour>& viewer() const { return viewer_; }

  // The findings at a place. The set-up's are at 0, and the result's one past the last move.
  std::vector<const Explanation*> findings_at(std::size_t place) const;
  // The move in words, with an inferred card in brackets, and its note.
  std::string move_text(std::size_t place) const;
  // The file and the game, and whose view of it this is.
  Phrase title() const;
  // That, with the move.
  std::string heading_of(std::size_t place) const;
  // An inserted move has none of its own, and shows that of the next with a plus.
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
