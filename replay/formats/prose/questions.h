// Turns the guesses of a game that has been read into questions, or into one warning.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "replay/core/log_entry.h"
#include "replay/formats/prose/guesses.h"
#include "replay/formats/text/lines.h"

namespace qalaa {

// A line that `undo` can take back, or that a guess is about.
struct ReadLine {
  std::size_t index = 0;
  std::size_t first = 0;  // Its moves.
  std::size_t end = 0;
  bool takes_back = false;
  std::vector<Guess> guesses{};
  bool is_aside = false;  // Chatter or a score, which `undo` does not mean.
  std::size_t taken = 0;  // Its first bytes, which gave seats.
};

// What a line or a sentence that is asked about may have told.
struct LineReading {
  std::vector<Move> moves{};
  bool takes_back = false;  // It first takes back the line above.
  std::vector<Claim> scores{};

  bool operator==(const LineReading&) const = default;
};

struct OpenLine {
  Problem problem;        // It is among the entry's errors too.
  std::size_t first = 0;  // The moves that it was read as.
  std::size_t end = 0;
  std::vector<LineReading> readings;            // The likeliest first.
  std::string new_word{};                       // The verb that is not known, if that is why no move was read.
  std::optional<std::size_t> likely_chatter{};  // Its place, if it was read as moves but sounds like chatter.
};

// Adds the questions to the entry's errors, or the warning if there are none.
std::vector<OpenLine> ask_or_warn(std::span<const ReadLine> read, std::span<const Line> lines, bool has_seats,
                                  LogEntry& entry);

}  // namespace qalaa
