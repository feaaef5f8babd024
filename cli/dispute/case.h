#pragma once

#include <optional>
#include <string>

#include "cli/app/log_flags.h"
#include "replay/analysis/seat_view.h"
#include "replay/verifier/judged_game.h"
#include "replay/views/game_texts.h"
#include "replay/views/json.h"

namespace qalaa {

// The one readable game that the flags pick. With several, it lists them and throws Failure.
LogEntry sole_game(LogFlags& logs, Console& console);

// A readable game, with everything that is needed to show it.
class Case {
 public:
  Case(LogEntry entry, const Rules& rules, Language language);
  Case(const Case&) = delete;
  Case& operator=(const Case&) = delete;
  ~Case() = default;

  const LogEntry& entry() const { return entry_; }
  const Game& game() const { return entry_.game; }
  const JudgedGame& judged() const { return judged_; }
  const Timeline& timeline() const { return *judged_.timeline; }
  const GameTexts& words() const { return words_; }

  // The findings at a move. The set-up's are at 0, and the result's one past the last move.
  std::vector<const Explanation*> findings_at(std::size_t number) const;
  // The move in words, with an inferred card in brackets, and its note.
  std::string move_text(std::size_t number) const;
  // Throws Failure unless the number is from `least` to `most`.
  void require_move(std::uint64_t number, std::size_t least, std::size_t most) const;

 private:
  LogEntry entry_;
  JudgedGame judged_;
  GameTexts words_;
};

}  // namespace qalaa
