#pragma once

#include <vector>

#include "replay/core/log_entry.h"
#include "replay/formats/notation/draft.h"

namespace qalaa {

// The moves of a table that are fouls only if a loose word, such as `passes`, is taken strictly.
class LooseMoves {
 public:
  // Before the move is added to the draft.
  void note(const TypedMove& typed, Draft& draft);
  // Asks about each, if their other meanings would make the game finished and legal.
  void ask(LogEntry& entry) const;

 private:
  struct Doubt {
    std::uint32_t row = 0;
    std::vector<Move> other_reading;
  };

  std::vector<Doubt> doubts_;
};

}  // namespace qalaa
