// Which lines of a group chat are which table's.
#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <vector>

#include "replay/formats/read_options.h"
#include "replay/formats/text/lines.h"

namespace qalaa {

// A game that one sender's messages give by themselves. Its lines are counted from 0 in the stretch of chat.
struct ChatTable {
  std::string scorer;
  std::size_t first = 0;
  std::size_t last = 0;
  std::vector<std::string> name_words{};  // Folded.
  bool has_own_start = false;             // An id, or named seats.
  bool has_result = false;
  bool is_whole = false;  // Finished and legal, and so in need of nobody else's messages.
};

// In the order in which they start.
std::vector<ChatTable> tables_in(const std::deque<Line>& lines, const ReadOptions& options);

}  // namespace qalaa
