#pragma once

#include <optional>
#include <vector>

#include "replay/core/game.h"
#include "replay/formats/prose/terms.h"

namespace qalaa {

struct ToldScores {
  std::vector<Claim> claims{};
  std::optional<int> rest{};  // Of "everyone else".
  bool is_guess = false;
  bool has_stray_number = false;  // It is nobody's.
};

// The scores in a sentence such as "Ollie wins with 13, Dev and Marco 8 each". Nothing, if it is about something else.
std::optional<ToldScores> scores_in(TermSpan sentence);

}  // namespace qalaa
