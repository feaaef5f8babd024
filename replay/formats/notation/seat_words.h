// Seats in any plain shape: "Sara: blue", "blue - Tom", "Joe (green)", an emoji, four on a line.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "replay/formats/notation/lexicon.h"

namespace qalaa {

struct ToldSeat {
  Colour colour{};
  std::string name{};
  bool opens = false;           // "…, and goes first".
  std::optional<int> points{};  // A form has them beside the name.
};

// The seats that the text gives, in its order; none if it is anything else. `colours` names no seats.
std::vector<ToldSeat> read_told_seats(std::string_view text, const Lexicon& colours);

}  // namespace qalaa
