#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "replay/formats/sheet/sheet_line.h"
#include "replay/journal/journal.h"
#include "replay/verifier/judgement.h"

namespace qalaa {

// What one line did.
struct Recorded {
  enum class Effect : std::uint8_t { Nothing, Refused, SetUp, Move, Undo, Result };

  Effect effect = Effect::Nothing;
  std::optional<Problem> error{};  // Why it was refused.
  std::vector<Problem> warnings{};
  std::vector<Finding> findings{};  // Those that are new, once a move or a result is in.
};

// Turns score-sheet lines into a journal, judging as it goes.
class Recorder {
 public:
  using Clock = std::function<std::int64_t()>;

  // A game that this starts has those rules, unless its own `rules:` line says otherwise.
  Recorder(Journal& journal, const Rules& rules, Clock unix_millis);

  // Returns once the line is on disk. Throws Failure only when the journal cannot be written.
  Recorded add(const SheetLine& line);

  const Draft& draft() const { return draft_; }
  const Game& game() const { return draft_.game(); }
  const Position& position() const { return position_; }

 private:
  LineEffect understand(const SheetLine& line);
  LineEffect correct_result(const SheetLine& line);
  void store_set_up();
  void store_move();
  void replay();
  std::vector<Finding> new_findings(const Outcome& outcome);

  Journal& journal_;
  Rules rules_;
  Clock unix_millis_;
  Draft draft_;
  Position position_{Rules{}};
  std::vector<Finding> reported_;
  bool started_ = false;  // Whether the journal has this game.
};

// Past this many moves a record is no longer a game, and its faults are named without being judged in context.
inline constexpr std::size_t most_moves_explained = 200;

}  // namespace qalaa
