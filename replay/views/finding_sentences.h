#pragma once

#include <string>

#include "replay/verifier/explanation.h"
#include "replay/views/game_texts.h"

namespace qalaa {

// One finding in sentences. Any but `rule` may be empty.
struct FindingSentences {
  std::string rule;    // What the rule is, with its clause and whose it is.
  std::string facts;   // What happened instead.
  std::string advice;  // What would have been legal, and which option would allow the move.

  // All three, as one paragraph.
  std::string message() const;
};

// "move 7", "set-up" or "result".
Phrase place_in_game(const Finding& finding, const GameTexts& words);

FindingSentences sentences_for(const Explanation& explanation, const Timeline& timeline, const GameTexts& words);

}  // namespace qalaa
