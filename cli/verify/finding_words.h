#pragma once

#include <string>

#include "cli/words/game_words.h"
#include "replay/verifier/explanation.h"

namespace qalaa {

// One finding in sentences. Any but `rule` may be empty.
struct FindingWords {
  std::string rule;    // What the rule is, with its clause and whose it is.
  std::string facts;   // What happened instead.
  std::string advice;  // What would have been legal, and which option would allow the move.

  // All three, as one paragraph.
  std::string message() const;
};

FindingWords words_for(const Explanation& explanation, const Timeline& timeline, const GameWords& words);

}  // namespace qalaa
