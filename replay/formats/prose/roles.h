#pragma once

#include <optional>
#include <vector>

#include "replay/formats/prose/terms.h"
#include "replay/formats/sheet/move_words.h"

namespace qalaa {

// Who and what a clause names, by where each word stands.
struct Roles {
  std::vector<Colour> players{};
  std::vector<Colour> targets{};
  std::vector<Kind> kinds{};
  CardWords card{};  // Its kind is the first of `kinds`.
  std::optional<Slot> slot{};
  bool is_two = false;      // "Both", "two", "twice".
  bool is_unsure = false;   // Some word had no place, or could have had another.
  bool hides_card = false;  // A word that is not known stands where a card's colour would.
};

// `verb` is the place of the word that tells the action.
Roles roles_in(TermSpan terms, std::size_t verb, Action action);

}  // namespace qalaa
