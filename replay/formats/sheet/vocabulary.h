// The keywords of score sheets and spreadsheets. vocabulary.json lists them; the first of each list is the one written.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <variant>
#include <vector>

#include "engine/types.h"
#include "replay/core/embedded.h"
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
  From,
  Castle,
  Own,
  OwnCastle,
  Slot,
  And,
  Then,
  Filler,
  Play,  // Plays, offers: the next word says what.
  Seat,
  Hand,
  Game,
  Event,
  Round,
  Table,
  Date,
  Rules,
  HouseRule,
  Colours,
  Result,
  Expect,
  Standard,
  Undo,
  Player,
  Action,
  Name,
  Points,
  Note,
  Move,
  Details,
  Unknown,
  Unseen,  // A question mark.
  Break,   // A comma, or the end of a cell.
};

// What an everyday word does in a sentence. Only prose knows these.
enum class Cue : std::uint8_t;

// A seat's name. Unlike a colour, it can never be a card's.
struct Named {
  Colour seat{};

  bool operator==(const Named&) const = default;
};

// A Kind here is the Base or a foot, and stands for the arm of that kind as well.
using Meaning = std::variant<Word, Colour, Named, Action, Kind, int, Cue>;

struct Sense {
  Meaning meaning;
  bool noun = false;      // Of an action: "defence", and not "defends".
  bool plural = false;    // Of a card.
  bool adds = false;      // Of an idle word: "another", "again".
  bool narrates = false;  // Of an idle word: it only says where in the game a move came.
  bool idiom = false;     // Of an action: "agrees", which is said of much else.
  bool usual = false;     // It is the spelling that we write.
  bool everyday = false;  // It is no keyword.

  template <class Type>
  const Type* as() const {
    return std::get_if<Type>(&meaning);
  }
  // Each of `any` is a meaning, or a test such as is_seat.
  template <class... Types>
  bool is(const Types&... any) const {
    return (fits(any) || ...);
  }
  // The seat or castle that a colour or a name stands for.
  std::optional<Colour> seat() const {
    if (const auto* named = as<Named>()) return named->seat;
    return as<Colour>() == nullptr ? std::nullopt : std::optional(*as<Colour>());
  }

 private:
  bool fits(const Meaning& wanted) const { return meaning == wanted; }
  bool fits(bool (*test)(const Sense&)) const { return test(*this); }
};

inline bool is_action(const Sense& word) { return word.as<Action>() != nullptr; }
inline bool is_colour(const Sense& word) { return word.as<Colour>() != nullptr; }
inline bool is_seat_name(const Sense& word) { return word.as<Named>() != nullptr; }
inline bool is_seat(const Sense& word) { return is_colour(word) || is_seat_name(word); }
inline bool is_kind(const Sense& word) { return word.as<Kind>() != nullptr; }
inline bool is_card_word(const Sense& word) { return word.is(is_kind, Word::Card, Word::Arm, Word::Foot); }
inline bool is_number(const Sense& word) { return word.as<int>() != nullptr; }

// These search a list of words for those that are `any`, as Sense::is has it. With none, the place is the list's size.
std::size_t place_in(const auto& words, const auto&... any) {
  const auto found = std::ranges::find_if(words, [&](const Sense& word) { return word.is(any...); });
  return static_cast<std::size_t>(found - words.begin());
}
int count_in(const auto& words, const auto&... any) {
  return static_cast<int>(std::ranges::count_if(words, [&](const Sense& word) { return word.is(any...); }));
}
bool has(const auto& words, const auto&... any) { return place_in(words, any...) < words.size(); }
bool has_only(const auto& words, const auto&... any) {
  return std::ranges::all_of(words, [&](const Sense& word) { return word.is(any...); });
}
// False beyond either end, so the index may be one less than 0.
bool is_at(const auto& words, std::size_t index, const auto&... any) {
  return index < words.size() && words[index].is(any...);
}
void drop_all(auto& words, const auto&... any) {
  std::erase_if(words, [&](const Sense& word) { return word.is(any...); });
}

// The lists in the JSON data that give no meaning, but mark words that have one.
inline constexpr std::array marking_lists{std::pair("nouns", &Sense::noun), std::pair("plurals", &Sense::plural),
                                          std::pair("adding", &Sense::adds), std::pair("idioms", &Sense::idiom)};

// Wordings of one or more words, and what each means.
class WordTable {
 public:
  struct Match {
    Sense sense;
    std::size_t length = 1;  // In words.
  };

  // A wording keeps the first meaning that it is given.
  void add(TokenSpan wording, const Sense& sense);
  void mark(std::string_view wording, bool Sense::* flag);
  // The longest wording that starts with this folded word, with or without the Arabic article.
  std::optional<Match> longest(std::string_view first, TokenSpan rest = {}) const;

 private:
  struct Entry {
    std::optional<Sense> sense{};
    bool goes_on = false;  // A longer wording starts so.
  };
  struct Hash : std::hash<std::string_view> {
    using is_transparent = void;
  };

  Entry& entry_for(TokenSpan wording);
  std::optional<Match> longest_as_spelt(std::string_view first, TokenSpan rest) const;

  std::unordered_map<std::string, Entry, Hash, std::equal_to<>> entries_;
};

// The JSON data of the readers.
std::span<const EmbeddedFile> vocabulary_files();
// The meaning that such a file calls "red", "safw foot", "attack", "with" or "12".
std::optional<Meaning> meaning_coded(std::string_view code);

const WordTable& keywords();
// The meaning of a text that is one keyword.
std::optional<Meaning> sole_keyword(TokenSpan tokens);
// The same, with Word::Unknown for any other text.
Sense sense_of(TokenSpan tokens);
// The same for a Word. "Final score" and رقم الطاولة are one each.
std::optional<Word> word_of(TokenSpan tokens);
// Whether this is a keyword's own spelling, before folding.
bool is_keyword_spelling(std::string_view spelt);
// The nth spelling in a language: 0 is the usual one, and 1 an Arabic colour's feminine.
const std::string& spelling(const Meaning& meaning, Language language, std::size_t form = 0);

bool is_arabic(std::string_view word);
std::string_view without_article(std::string_view word);

// A word that a mistyped one may have been meant as.
struct Spelt {
  std::string shown;
  std::u32string letters;  // Folded.
  Sense sense;
};

std::span<const Spelt> keyword_spellings();
// The fewest edits from the folded word, with or without its article, to the other; 3 stands for any more than 2.
int edits_between(std::u32string_view folded, std::u32string_view letters);

struct Suggestion {
  std::string word{};  // Empty if all are far off.
  int edits = 3;

  // Near enough to be a slip of the finger.
  bool is_close() const;
};
// The nearest of the keywords that `wanted` accepts, and of the names.
Suggestion nearest_word(const Token& token, bool (*wanted)(const Meaning&), std::span<const Spelt> names = {});

}  // namespace qalaa
