// How words bend: endings, stretched letters and the other alphabet.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "replay/formats/sheet/move_words.h"

namespace qalaa {

// Words that can only be one move, as a spreadsheet's row or a decision has them: the strict grammar, with any verb.
Result<TypedMove> read_lone_move(TokenSpan tokens, const Lexicon& lexicon);

// The everyday verbs and idle words that are long enough for a slip in them to be mended.
std::span<const Spelt> everyday_verbs();

struct Stem {
  std::string letters;
  std::string_view ending;  // A pronoun, or the mark of two.
  bool negated = false;     // As in ماوافقش.
};
// What a folded Arabic word may be without what is attached to its end.
std::vector<Stem> stems_of(std::string_view word);
// "Salaaam" is "salam".
std::string unstretched(std::string_view word);
// The same for a name in Latin and in Arabic letters.
std::string consonants_of(std::u32string_view name);

}  // namespace qalaa
