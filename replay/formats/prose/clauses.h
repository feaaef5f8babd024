#pragma once

#include <vector>

#include "replay/formats/prose/terms.h"

namespace qalaa {

// The words that tell one thing.
struct ToldClause {
  Terms terms{};
  bool joined = false;     // By "and" or "but" to the clause before, whose player it may share.
  bool is_remark = false;  // A question, a wish, a memory or the like.
  bool is_aside = false;   // It stands in brackets.
};

std::vector<TermSpan> sentences_of(TermSpan terms);
// Mends the slips that a clause needs mended, too.
std::vector<ToldClause> clauses_of(TermSpan sentence);

// Whether a colour is a card's, and not a player's or a castle's.
bool is_card_colour(TermSpan terms, std::size_t index);

}  // namespace qalaa
