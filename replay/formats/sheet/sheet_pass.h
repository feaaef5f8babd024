// One pass through the lines of a game. It notes what it could not be sure of, and questions.h decides about that.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "replay/formats/read_options.h"
#include "replay/formats/sheet/sheet_text.h"
#include "replay/formats/notation/telling.h"

namespace qalaa {

// What a line that was not read looks like, from the least like a move to the most.
enum class Likeness : std::uint8_t {
  SmallTalk,   // Or anything that a bystander says.
  Chatter,     // No game word and no seated name.
  Remark,      // It has one.
  Move,        // A player with an action, a card or a number.
  Correction,  // It may change a line above it.
  Offer,       // A truce or its answer, of which the rest of a game keeps no trace.
};

// A line and the moves that it gave: those from `first` up to `end`, counted from 0.
struct LineSpan {
  std::size_t line = 0;  // An index into the game's lines.
  std::size_t first = 0;
  std::size_t end = 0;
};

struct Unread {
  LineSpan at;
  Likeness likeness{};
  Problem problem;
};

struct Unsure {
  LineSpan at;
  Trust trust{};
  std::string unknown{};
};

// A loose word, or a message that came twice, taken the other way.
struct Swap {
  LineSpan at;
  Looseness looseness{};  // None for the message.
  std::vector<Move> as_written{};
};

struct SheetPass {
  Draft draft;
  LogEntry entry{};  // Its errors are those that no later line could cure.
  std::vector<Unread> unread{};
  std::vector<Unsure> unsure{};
  std::vector<Swap> swaps{};
  std::vector<std::size_t> retellings{};  // The lines whose moves took the place of the line above.
  bool has_loose = false;                 // Another pass, with Leaning::Other, would swap something.
};

// Whether a loose word that gives a foul is read as written, or the other way.
enum class Leaning : std::uint8_t { AsWritten, Other };

SheetPass pass_through(const SheetText& text, const ReadOptions& options, Leaning leaning);

// `during` is the scene in which the line was written.
Likeness likeness_of(const SheetLine& line, const Lexicon& lexicon, const Scene& during);

}  // namespace qalaa
