// The words of score sheets and spreadsheets. vocabulary.json has the keywords, of which the first of each list is the
// one written; everyday.en.json and everyday.ar.json have what people say instead.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "engine/types.h"
#include "replay/core/language.h"
#include "replay/formats/text/tokens.h"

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
  Expect,
  Then,
  Play,      // Plays, offers: the card or the next word says what.
  Throw,     // A Salam, unless something else is thrown.
  FaceDown,  // A Salam, unless it describes the card hit.
  // Only everyday words mean the rest.
  Take,    // A card of the castle, a truce or a gift.
  Lose,    // A hit, told of its victim.
  Strike,  // An attack or its hit.
  Lands,   // The attack was not stopped.
  Empty,   // Has no cards.
  Be,
  By,
  Not,
  Yes,
  No,
  Too,
  Twice,
  He,
  Him,
  Me,
  Everybody,
  Others,
  Late,  // After the hit.
  Order,
  Starts,
  Wins,
  Each,
  Idle,        // It adds nothing to a move.
  SmallTalk,   // The same, and may stand alone.
  Oops,        // What follows may be meant to replace the line above.
  Correction,  // It is.
  Wrong,       // The card was not the obvious one.
  Hedge,       // It may not have happened.
  Unknown,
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

// What sets a word apart from the others of its meaning. The everyday files list the words of each.
enum class Trait : std::uint8_t {
  Relative,    // "Who".
  Or,          // After a denial, it is a second one.
  Time,        // "Turn", as in "on his turn".
  Object,      // "Her" is also an object.
  Inside,      // "In" says where to, except of a hit.
  HisCastle,   // Unlike "his own castle", it may be somebody else's.
  Goes,        // Said of a card, it tells of a hit.
  LeadsOn,     // It may only lead to another verb, as in راحت صدت.
  Receives,    // The card may be another player's: "Ben got a block from Mia".
  AlsoGives,   // هدت is both "knocked down" and "gave".
  AlsoPerson,  // With nothing to govern, على is more likely علي.
  NotSeen,     // A hedge such as "did not see which". Whole wordings have it, so they are a list of their own.
};

struct Piece {
  Meaning meaning;
  std::string_view typed{};
  EnumSet<Trait, std::uint16_t> traits{};
  bool arabic = false;
  bool feminine = false;   // Of a colour.
  bool bracketed = false;  // Alone in round brackets.
  bool noun = false;       // Of an action.
  bool usual = false;      // The spelling that we write.
  bool is_listed = false;  // A keyword, a name or a number, rather than an everyday word.
  bool after_pause = false;
  bool symbol = false;
  bool likeness = false;  // Of a name: it is only like the seat's, as a short form or in the other alphabet.

  bool has(Trait trait) const { return traits.contains(trait); }
  template <class Type>
  bool is(const Type& other) const {
    if constexpr (std::is_same_v<Type, Meaning>) {
      return meaning == other;
    } else {
      return as<Type>() != nullptr && *as<Type>() == other;
    }
  }
  template <class... Types>
  bool is_any(const Types&... others) const {
    return (is(others) || ...);
  }
  template <class Type>
  const Type* as() const {
    return std::get_if<Type>(&meaning);
  }
  // The seat or castle that a colour or a name stands for.
  std::optional<Colour> seat() const {
    if (const auto* named = as<Named>()) return named->seat;
    return as<Colour>() == nullptr ? std::nullopt : std::optional(*as<Colour>());
  }
};

using Pieces = std::vector<Piece>;

// An everyday wording: the folded words that follow its first, and what they all mean.
struct Wording {
  std::vector<std::string> rest{};
  Piece piece;
};

// All that starts with one folded word.
struct WordEntry {
  std::optional<Piece> keyword{};
  std::vector<Wording> wordings{};  // The longest first, and then the likeliest.

  void add(TokenSpan tokens, const Piece& piece);
};

// With or without the Arabic article. Null for a word that starts nothing.
const WordEntry* entry_for(std::string_view folded);
// Whether a word may stand around the names and colours of a seat line.
bool is_seat_talk(std::string_view folded);
bool is_arabic(std::string_view word);
std::string_view without_article(std::string_view word);
// The keyword that a folded word is, with or without the Arabic article.
std::optional<Piece> keyword(std::string_view folded);
// The meaning of a text that is one keyword.
std::optional<Meaning> sole_keyword(TokenSpan tokens);
// Whether numbers and keywords other than "player", run together, can spell this folded text.
bool is_spelt_by_keywords(std::string_view folded);
// Whether this is a keyword's own spelling, before folding.
bool is_keyword_spelling(std::string_view spelt);

struct Suggestion {
  std::string word;
  int edits = 0;
  std::optional<Meaning> meaning{};

  // Near enough to be a slip of the finger.
  bool is_close() const;
};
// The nearest of the keywords that `wanted` accepts, and of the names. Its word is empty if all are far off.
Suggestion nearest_word(const Token& token, bool (*wanted)(const Meaning&), const std::vector<std::string>& names = {});

// The nth spelling in a language: 0 is the usual one, and 1 an Arabic colour's feminine.
const std::string& spelling(const Meaning& meaning, Language language, std::size_t form = 0);

}  // namespace qalaa
