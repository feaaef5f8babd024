// The words of score sheets and spreadsheets, from vocabulary.json. The first of each list is the one written.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/types.h"
#include "replay/core/language.h"
#include "replay/text/tokens.h"

namespace qalaa {

enum class Word : std::uint8_t {
  Arm,
  Foot,
  Card,
  With,
  To,
  Against,
  As,
  From,
  Castle,
  Own,
  OwnCastle,
  Slot,
  And,
  Filler,
  Seat,
  Hand,
  Game,
  Event,
  Round,
  Table,
  Date,
  Rules,
  Standard,
  Colours,
  Result,
  Undo,
  Player,
  Action,
  Name,
  Points,
  Note,
  Move,
  Details,
  Unseen,  // A question mark.
  Break,   // A comma, or the end of a cell.
};

// A seat's name. Unlike a colour, it can never be a card's.
struct Named {
  Colour seat{};

  bool operator==(const Named&) const = default;
};

// A Kind here is the Base or a foot, and stands for the arm of that kind as well.
using Meaning = std::variant<Word, Colour, Named, Action, Kind, int>;

struct Piece {
  Meaning meaning;
  std::string_view typed{};
  bool arabic = false;
  bool feminine = false;   // Of a colour.
  bool bracketed = false;  // Alone in round brackets.

  bool is(const Meaning& other) const { return meaning == other; }
  template <class Type>
  const Type* as() const {
    return std::get_if<Type>(&meaning);
  }
  // The seat or castle that a colour or a name stands for.
  std::optional<Colour> seat() const;
};

std::string_view without_article(std::string_view word);
// The keyword that a folded word is, with or without the Arabic article.
std::optional<Piece> keyword(std::string_view folded);
// The meaning of a text that is one keyword.
std::optional<Meaning> sole_keyword(TokenSpan tokens);
// Whether this is a keyword's own spelling, before folding.
bool is_keyword_spelling(std::string_view spelt);

struct Suggestion {
  std::string word;
  int edits = 0;
  std::optional<Meaning> meaning{};

  // Near enough to be a slip of the finger.
  bool is_close() const;
};
// The nearest of the keywords that `wanted` accepts, and of the names.
Suggestion nearest_word(const Token& token, bool (*wanted)(const Meaning&), const std::vector<std::string>& names = {});

// The nth spelling in a language: 0 is the usual one, and 1 an Arabic colour's feminine.
const std::string& spelling(const Meaning& meaning, Language language, std::size_t form = 0);

}  // namespace qalaa
