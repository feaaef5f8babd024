// Typed text as words, with everything that does not change their meaning folded away.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace qalaa {

struct Token {
  enum class Type : std::uint8_t {
    Word,    // Letters; or one symbol that is not punctuation.
    Number,  // Digits in any script; "3.0" is 3.
    Unseen,  // A run of question marks.
    Comma,   // A comma or a semicolon.
    CellEnd,
    Marker,  // A keyword that a spreadsheet's column stands for. It is never a name.
  };

  Type type = Type::Word;
  std::string typed{};   // To show in messages.
  std::string spelt{};   // Without case, vowel marks and presentation forms.
  std::string folded{};  // Also without hamza and accents, and with one form of each letter that people mix up.
  int number = 0;
  bool opens_bracket = false;   // A round one is just before it.
  bool closes_bracket = false;  // A round one is just after it.
  bool after_pause = false;     // A full stop, a colon, a dash or the like comes before it.
  bool is_symbol = false;       // A word that has no letters, such as an emoji.
  std::uint32_t begin = 0;      // Where its bytes are in the text.
  std::uint32_t end = 0;

  bool has_capital() const { return !typed.empty() && typed.front() >= 'A' && typed.front() <= 'Z'; }
  bool has_apostrophe_after(std::string_view text) const {
    return text.substr(end).starts_with('\'') || text.substr(end).starts_with("’");
  }
};
using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;

Tokens tokens_of(std::string_view text);
// The same, at the end of a list whose memory is used again.
void append_tokens(std::string_view text, Tokens& tokens);
// The folded words with nothing between them. Two texts with one key differ only in the typing.
std::string folded_key(std::string_view text);
// By those keys.
bool is_one_of(std::string_view text, std::initializer_list<std::string_view> words);
// What two spellings of a game's id or label have in common. One with no words is kept as it is.
std::string id_key(std::string_view id);
// The same for a name, but with a mark before each initial after its first word: Sara H. is not Sarah.
inline constexpr char initial_mark = '\x1F';
std::string name_key(std::string_view name);

// Spaces of every width, and the marks that take none.
bool is_blank(char32_t code_point);

}  // namespace qalaa
