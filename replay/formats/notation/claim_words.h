// The scores that a table claims.
#pragma once

#include <optional>
#include <vector>

#include "replay/core/game.h"
#include "replay/formats/notation/lexicon.h"

namespace qalaa {

// Each player with their points, in either order, and nothing else.
Result<std::vector<Claim>> read_claims(TokenSpan tokens, const Lexicon& lexicon);

struct ToldClaims {
  std::vector<Claim> claims{};
  std::optional<int> rest{};  // Of "everyone else".
  bool announced = false;     // A word such as "score" or "wins" says what the numbers are.
  bool has_unknown = false;

  bool operator==(const ToldClaims& other) const { return claims == other.claims && rest == other.rest; }
};

// The same among other words, as in "Ollie wins with 13. Dev and Marco 8 each". There is at least one score.
Result<ToldClaims> read_told_claims(TokenSpan tokens, const Lexicon& lexicon, std::optional<Colour> teller = {});

}  // namespace qalaa
