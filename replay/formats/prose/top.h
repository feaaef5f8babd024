// What stands above a game's moves, and that they depend on: its rules, its colours and its seats.
#pragma once

#include <cstddef>
#include <vector>

#include "replay/core/log_entry.h"
#include "replay/formats/prose/grammar.h"
#include "replay/formats/prose/seats.h"
#include "replay/formats/prose/splitter.h"
#include "replay/formats/read_options.h"

namespace qalaa {

struct Top {
  std::vector<std::size_t> taken{};  // How many bytes of each of the first lines have been read.
  std::size_t end = 0;               // The place of the last seat or `game:`. No move is told above it.
  std::vector<std::pair<std::size_t, ToldScores>> scores{};  // Each with the place of its line.
  bool has_tidy_seats = false;
  bool is_order_assumed = false;  // From the order in which one sentence happens to name the players.
  std::optional<OwnSeat> own_seat{};
  // The place of a line that may give another order, in words that were not read.
  std::optional<std::size_t> doubts_order{};
};

Top read_top(const SheetText& text, const ReadOptions& options, Draft& draft, LogEntry& entry);
// The place of a seat such as "red: Dana (starts)" or "red: Dana (3rd)", which may give another order.
std::optional<std::size_t> seat_said_to_open(const Top& top, std::span<const Line> lines, const Game& game);
// Gives the game those of the file's labels that it has none of its own for.
void give_default_labels(const SheetText& text, Draft& draft);

}  // namespace qalaa
