#pragma once

#include <optional>
#include <string>
#include <utility>

#include "replay/formats/notation/draft.h"
#include "replay/formats/text/lines.h"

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
// Whether it is "seat blue: …", "hand blue: …" or "castle blue: …": that word, and the tokens that say whose.
std::optional<std::pair<Word, TokenSpan>> seat_key(const SheetLine& line);
// The keyword that the tokens are. "Final score" and رقم الطاولة are one each.
std::optional<Word> word_of(TokenSpan tokens);

// Adds a heading, a seat or a list of cards to the draft. Any other line gives nothing.
Result<std::optional<LineEffect>> read_set_up(const SheetLine& line, Draft& draft, bool more_seats);
// Whether the line is kept as a tag, which add_tag does.
bool is_tag(const SheetLine& line, const Draft& draft);
void add_tag(const SheetLine& line, Draft& draft);
// For a line that is no move: a mistyped key, or a player who was never seated, is likelier than a mistyped word of
// play.
Problem likelier_cause(const SheetLine& line, const Draft& draft, Problem as_move);

// Adds any line but an empty one to the draft, with no look at the lines to come: one move at most, and no chatter.
Result<LineEffect> read_line(const SheetLine& line, Draft& draft, bool more_seats);

}  // namespace qalaa
