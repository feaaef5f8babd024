// The lines of a tidy score sheet, each read by itself.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "replay/formats/sheet/draft.h"
#include "replay/formats/text/lines.h"

namespace qalaa {

// One line, taken apart as far as is possible without knowing the players.
struct SheetLine {
  explicit SheetLine(Line line);

  Line source;
  Tokens tokens;  // All but the comment. Their places are those in the line's text.
  std::string note;
  // For a line with a colon, or a heading that can do without one: what comes before and after it.
  std::optional<std::string> key;
  std::string value;
  std::size_t key_length = 0;   // In tokens.
  std::optional<Word> heading;  // The key, if it is one keyword.
  std::string round;            // Of "Round 1, table 2", whose heading and value are the table's.

  bool is_empty() const { return tokens.empty() && !key && !source.fault; }
  TokenSpan key_tokens() const { return TokenSpan(tokens).first(key_length); }
  TokenSpan value_tokens() const { return TokenSpan(tokens).subspan(key_length); }
};

// A quick look at a line's heading. Seat stands for "seat blue:", and so do Hand and Castle for theirs.
std::optional<Word> key_of(const Line& line);
// Whether it is a heading that says nothing of the play, such as `round` or `rules`.
inline bool is_label(std::optional<Word> key) { return key >= Word::Event && key <= Word::Colours; }
// Whether it is one of those that the reading of moves depends on: the rules or the colours.
inline bool is_setting(std::optional<Word> key) { return is_label(key) && label_for(*key) == nullptr; }

// Whether it ends in a question mark that is joined to a word, and so is no unseen card.
bool asks(std::string_view text);

enum class LineEffect : std::uint8_t { SetUp, Move, Undo };

// Whether the line gives a seat to a game that stands as `draft` does. `more_seats` says that other lines do.
bool gives_seat(const SheetLine& line, const Draft& draft, bool more_seats);
// Adds a heading, a seat or a list of cards to the draft. Returns false for any other line.
Result<bool> read_set_up(const SheetLine& line, Draft& draft, bool more_seats);
// The quick ways, which take only a line as we would write it: a move with no comment; and a line whose key_of()
// is Seat, Hand, Castle or Result.
std::optional<TypedMove> tidy_move(std::string_view line, const Lexicon& lexicon);
bool read_tidy(std::string_view line, Word key, Draft& draft);

// Whether a line that is neither set-up nor a move is kept as a tag, which add_tag does.
bool is_tag(const SheetLine& line, const Draft& draft);
void add_tag(const SheetLine& line, Draft& draft);

// Adds any line but an empty one to the draft: one move at most, and no chatter.
Result<LineEffect> read_line(const SheetLine& line, Draft& draft, bool more_seats);

}  // namespace qalaa
