// Who sits where, in any plain shape: "Sara: blue", "Joe (green)", four in a sentence.
#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "replay/formats/prose/terms.h"
#include "replay/formats/sheet/draft.h"
#include "replay/formats/text/lines.h"

namespace qalaa {

struct ToldSeat {
  Colour colour{};
  std::string name{};
  std::string initial{};   // If the moves use one.
  bool is_teller = false;  // It has "I" for its name, or beside it.
  int weight = 0;          // How much its words look like a player's name.
};

struct SeatLine {
  std::vector<ToldSeat> seats{};
  std::size_t bytes = 0;  // Moves may follow these.
};

// How often a game has each folded word, and each two in a row. A player's name is one that keeps coming.
using WordCounts = std::map<std::string, int, std::less<>>;

// Whether the teller has put "I" in place of a name.
bool means_me(std::string_view name);

SeatLine seats_in(std::string_view text, const Lexicon& colours, const WordCounts& counts = {});

// The seat that the writer of the seats calls "I".
struct OwnSeat {
  Colour colour{};
  std::string sender{};
};

struct SeatsRead {
  std::vector<std::size_t> taken{};  // How many bytes of each line.
  std::optional<OwnSeat> own{};
};
// Gives the draft the seats of the likeliest run of these lines.
SeatsRead read_told_seats(std::span<const Line> lines, Draft& draft);

// For a draft with borrowed seats: the parts and slips that stand for each seat whose whole name the texts lack.
std::vector<Seat> other_names_in(std::span<const std::string_view> texts, const Draft& draft);

// Takes "Sara starts" or "order: Sara, Tom, …".
bool read_order(TermSpan sentence, Draft& draft);

}  // namespace qalaa
