// The shapes that one word takes. Every text here is folded, unless it is called typed.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "replay/formats/notation/vocabulary.h"

namespace qalaa {

// The other forms of a regular verb, from its English stem or its Arabic past. Some are forms that nobody writes.
std::vector<std::string> verb_forms(const std::string& stem);

// "Blocking".
bool is_continuous(std::string_view typed);
// Whether the Arabic article stands in a word, after any particles.
bool is_definite(std::string_view typed);
// علي, unlike على, may be "on me".
bool ends_in_me(std::string_view typed);

// Arabic joins these to the next word; ل swallows the first letter of the article.
struct Prefix {
  std::string_view letters;
  std::string_view restored;
  Word first;
  std::optional<Word> second{};
};
std::span<const Prefix> arabic_prefixes();

// A word without its attached pronoun, or the ش of a negation.
struct Stem {
  std::string word;
  bool negated = false;
  bool to_me = false;  // The pronoun is "me".
};
std::vector<Stem> stems_of(std::string_view word);

// The consonants of a name, the same in both alphabets: "Karim" and كريم agree.
std::string skeleton_of(std::string_view name);

// What a word may be without the letters that draw it out, as in "baaase" and سلاام. None for most words.
std::vector<std::string> unstretched(std::string_view word);

}  // namespace qalaa
