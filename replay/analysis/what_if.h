// "Did it change the winner?": the game again with one move taken out or replaced.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "replay/verifier/timeline.h"

namespace qalaa {

struct WhatIf {
  enum class Conclusion : std::uint8_t { SameWinner, OtherWinner, CannotTell };

  Game game;  // Its moves keep their numbers, except after an assumed hit.
  std::vector<std::size_t> dropped{};
  // The change left an attack unstopped, so it hits a card that nobody can name.
  std::optional<Colour> assumed_hit{};
  std::vector<std::size_t> newly_illegal{};  // Later moves that the change makes impossible; they are played anyway.
  Scores scores{};
  Conclusion conclusion{};
};

std::string_view code_of(WhatIf::Conclusion conclusion);

// What is wrong with making the replacement instead of that move. Being out of turn is not, if that move was.
Faults replacement_faults(const Timeline& timeline, std::size_t number, const Move& replacement);

WhatIf what_if(const Game& game, const Timeline& timeline, std::size_t number, const std::optional<Move>& replacement);

}  // namespace qalaa
