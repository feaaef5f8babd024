#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/faults.h"
#include "engine/position.h"
#include "engine/scoring.h"

namespace qalaa {

enum class Verdict : std::uint8_t { Legal, Illegal, Unfinished, Unreadable };
inline constexpr std::array all_verdicts{Verdict::Legal, Verdict::Illegal, Verdict::Unfinished, Verdict::Unreadable};

constexpr std::string_view code_of(Verdict verdict) {
  constexpr std::array<std::string_view, all_verdicts.size()> codes{"legal", "illegal", "unfinished", "unreadable"};
  return codes[static_cast<std::size_t>(verdict)];
}

// A fault at its place. explanation.h says why it is one.
struct Finding {
  Fault fault{};
  std::size_t move = 0;  // From 1; 0 for the set-up and the result.
  Colour player{};
  std::size_t claim = 0;  // For WrongScore: which of the game's claims.

  bool operator==(const Finding&) const = default;
};

// Whether the log proves a fault to be the doing of its finding's player. A deal, a layout and a count are the table's,
// and a card that cannot be where a move has it may have been written wrongly in an earlier record of somebody else's.
constexpr bool is_foul(Fault fault) {
  return !Faults{Fault::BadDeal, Fault::BadCastle, Fault::WrongScore, Fault::CardNotHeld, Fault::CardNotInCastle}
              .contains(fault);
}

// A hit for an attack that nobody stopped.
struct Hit {
  std::size_t move = 0;
  Colour player{};
  Colour castle{};
  Attack attack{};
  Hands hands{};             // At that moment.
  ColourSet could_defend{};  // Those but the attacker whom the whole log proves to have held the Kasr arm then.
  bool in_doubt = false;     // It proves that of nobody, yet somebody may have.
};

// A move that is legal only if a player was without certain cards. The whole log decides.
struct Excuse {
  Finding otherwise{};
  Lack lack{};
};

// What the rules say of a game that could be read.
struct Judgement {
  Verdict verdict = Verdict::Legal;
  std::vector<Finding> findings{};  // The set-up first, then by move, and the result last.
  std::vector<Hit> hits{};
  std::vector<Excuse> excuses{};
  Scores scores{};      // As played, at the end of the log.
  ColourSet winners{};  // Nobody, unless the game is finished and no unknown score could change them.
  ByColour<int> cards_left{};

  bool finished() const { return cards_left == ByColour<int>{}; }
};

}  // namespace qalaa
