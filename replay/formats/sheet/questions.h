// Decides which lines of a game are chatter, which readings stand, and what has to be asked.
#pragma once

#include <string>
#include <vector>

#include "replay/formats/sheet/sheet_pass.h"

namespace qalaa {

// One cause of doubt. Its problem is about its first line.
struct Question {
  Problem problem;
  std::vector<std::size_t> lines{};  // Indexes into the game's lines; none if it is about the whole game.
  bool is_loose = false;
};

// Reads the game into a cleared entry. Each question is one of its errors. Those that depend on their answers are not
// asked yet.
std::vector<Question> read_sheet_game(const SheetText& text, const ReadOptions& options, LogEntry& entry);

// Whether those lines, read into that entry, are a game at all. Some other text file is not an unfinished one.
bool holds_game(const SheetText& text, const LogEntry& entry);

}  // namespace qalaa
