#pragma once

#include <vector>

#include "replay/formats/sheet/sheet_line.h"
#include "replay/formats/sheet/sheet_text.h"

namespace qalaa {

// The lines of a game, each taken apart when it is first needed.
class SheetLines {
 public:
  explicit SheetLines(const std::vector<Line>& lines) : lines_(lines), parsed_(lines.size()), done_(lines.size()) {}

  std::size_t size() const { return lines_.size(); }
  const Line& source(std::size_t index) const { return lines_[index]; }
  const SheetLine& operator[](std::size_t index) {
    if (!parsed_[index]) parsed_[index] = std::make_unique<SheetLine>(lines_[index]);
    return *parsed_[index];
  }
  bool is_done(std::size_t index) const { return done_[index]; }
  void mark_done(std::size_t index) { done_[index] = true; }

 private:
  const std::vector<Line>& lines_;
  std::vector<std::unique_ptr<SheetLine>> parsed_;
  std::vector<bool> done_;
};

// Reads the deck's colours and the seats, wherever they stand above the moves, since other lines use their names.
// Returns how many lines there are down to the last seat.
std::size_t read_seats(SheetLines& lines, Draft& draft, LogEntry& entry);

// Reads "order: Sara, Tom, Ben, Priya" or "Sara starts". Returns false for any other line.
bool read_order(const Pieces& pieces, Draft& draft);

// Who "I" is on that line: the seat called "me", or the one with the sender's name.
std::optional<Colour> teller_of(const Line& line, const Draft& draft);

}  // namespace qalaa
