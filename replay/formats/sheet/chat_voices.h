// What the senders and the messages of a chat say about its lines.
#pragma once

#include <cstddef>
#include <set>
#include <span>
#include <string>

#include "replay/formats/sheet/sheet_seats.h"

namespace qalaa {

// Tells those who keep the score from those who only talk.
class Voices {
 public:
  Voices(SheetLines& lines, const Lexicon& lexicon);

  bool is_bystander(const Line& line) const {
    return !scorers_.empty() && line.is_from_chat() && !scorers_.contains(line.sender);
  }

 private:
  std::set<std::string> scorers_;
};

// If a message starts at that index and says just what its sender's last did, how many lines it has. Otherwise 0.
std::size_t repeated_lines(std::span<const Line> lines, std::size_t index);

}  // namespace qalaa
