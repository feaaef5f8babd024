#pragma once

#include <optional>
#include <string>

#include "replay/notation/draft.h"
#include "replay/text/lines.h"

namespace qalaa {

// One line of a score sheet, taken apart as far as is possible without knowing the players.
struct SheetLine {
  explicit SheetLine(Line line);

  Line source;
  Tokens tokens;  // All but the comment.
  std::string note;
  // For a line with a colon, or a heading that can do without one: what comes before and after it.
  std::optional<std::string> key;
  std::string value;
  std::size_t key_length = 0;   // In tokens.
  std::optional<Word> heading;  // The key, if it is one keyword.

  bool is_empty() const { return tokens.empty() && !key && !source.fault; }
  TokenSpan key_tokens() const { return TokenSpan(tokens).first(key_length); }
  TokenSpan value_tokens() const { return TokenSpan(tokens).subspan(key_length); }
};

enum class LineEffect : std::uint8_t { SetUp, Move, Undo, Result };

// Whether the line gives a seat to a game that stands as `draft` does. `more_seats` says that other lines do.
bool gives_seat(const SheetLine& line, const Draft& draft, bool more_seats);
// Adds any line but an empty one or `game:` to the draft. Throws Failure.
LineEffect apply_line(const SheetLine& line, Draft& draft, bool more_seats);

}  // namespace qalaa
