// The words of a told game, each with one meaning. everyday.en.json and everyday.ar.json list them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "replay/formats/sheet/move_words.h"

namespace qalaa {

enum class Cue : std::uint8_t {
  Take,      // A card of the castle, a truce or a gift.
  Lose,      // A hit, told of its victim.
  Strike,    // An attack or its hit.
  Throw,     // A Salam, unless something else is thrown.
  FaceDown,  // A Salam, unless it describes the card hit.
  State,     // How things stand: "out of cards", "it went through".
  Be,
  Do,  // Does, has. Before the player, it asks a question, as Be does.
  By,
  But,
  Yes,
  No,
  Not,
  Too,
  Twice,
  He,
  Him,
  Me,
  Everybody,
  Others,
  Each,
  Starts,
  Order,
  Wins,
  Late,        // After the hit.
  NotSeen,     // "Didn't see which".
  Oops,        // What follows may be meant to mend the line above.
  Correction,  // It is.
  Wrong,       // The card was not the obvious one.
  Swaps,       // Of players: their colours, or their seats.
  Wants,
  Hedge,     // What follows, up to a comma, is a wish, advice or the like.
  Since,     // What follows, up to a comma, happened earlier: "even though Sara blocked".
  If,        // The rest of the sentence is a question or is supposed.
  Elsewhen,  // Its whole clause is of another time or game.
  Try,       // An attack on the player who follows it; otherwise it plays.
  Before,    // "Then" between two moves, and a hedge elsewhere.
  When,      // "Then" before a player and a verb, in the middle of a sentence; elsewhere it is If.
  After,     // At the start of a sentence it may tell a Salam; elsewhere it is Since.
  Was,       // It may lead to a Salam; elsewhere it is Since.
  Except,    // It undoes the Not before it.
  Nth,       // An ordinal. It is then marked as one, and is idle.
  Title,     // Its full stop ends no sentence. It is then idle.
  Idle,      // It adds nothing.
};

inline constexpr std::size_t letter_bytes = 2;  // Of an Arabic letter.

enum class Gap : std::uint8_t { None, Pause, Stop };

struct Term : Piece {
  std::string_view wording{};  // All its words, as they were typed.
  Gap gap = Gap::None;         // Before it.
  bool possessive = false;
  bool has_object = false;  // An Arabic pronoun is attached.
  bool is_ordinal = false;
  bool guessed = false;  // It was mended, or had two meanings.
  // For a word that is not known: the one game word that is a slip of the thumb away.
  std::optional<Sense> slip{};
};
using Terms = std::vector<Term>;
using TermSpan = std::span<const Term>;

// The keywords and all that people say instead.
const WordTable& everyday_words();
// The everyday verbs, cards and minor words that are long enough for a slip in them to be mended.
std::span<const Spelt> everyday_spellings();
// Whether the word may stand around the names and colours of a list of seats.
bool is_seat_talk(std::string_view folded);

// The tokens must be those of `text`. `teller` is the seat that "I" means, if there is one.
Terms terms_of(TokenSpan tokens, std::string_view text, const Lexicon& lexicon, std::optional<Colour> teller = {});

inline bool is_verb(const Sense& term) {
  return term.is(is_action, Cue::Take, Cue::Lose, Cue::Strike, Cue::Throw, Cue::FaceDown);
}
// Whether an Arabic verb has "him" or "her" attached.
inline bool ends_in_object(const Piece& word) {
  return is_verb(word) && !word.noun && word.token == word.last &&
         (word.token->folded.ends_with("ها") || word.typed().ends_with("ه"));
}
// It leads from one thing to the next, and tells nothing by itself.
inline bool is_minor(const Sense& term) {
  return term.is(Cue::Idle, Cue::Everybody, Cue::Each, Cue::Order, Word::Then, Word::Result, Word::Points);
}
// A heading's word has no part in a move, so "stops the game" is no more exact than "stops the clock".
inline bool is_passed_over(const Sense& term) { return term.is(Word::Unknown, Word::Table, Word::Game, Word::Event); }

// It only says where in the game a move came, as "again" and "and that was it" do.
inline bool is_narration(const Sense& term) { return term.narrates; }

// Whether the action is aimed at nobody.
inline bool is_own(Action action) { return action == Action::Salam || action == Action::Develop; }
// "Third", which is a number, as it is in "the third slot".
inline bool is_ordinal_word(const Term& term) {
  return is_number(term) && term.token->type == Token::Type::Word && !term.everyday;
}

// "Another", "the second".
inline bool says_more(TermSpan terms) {
  return std::ranges::any_of(terms, [](const Term& term) { return term.adds || term.is_ordinal || term.is(2); });
}

// The place at which the run of such words that ends just before `index` starts.
std::size_t back_over(TermSpan terms, std::size_t index, const auto&... any) {
  while (is_at(terms, index - 1, any...)) --index;
  return index;
}

// The words as they were typed, with all that stands between them.
inline std::string text_of(TermSpan terms) {
  return {terms.front().wording.data(), terms.back().wording.data() + terms.back().wording.size()};
}

inline std::vector<Colour> seats_in(TermSpan terms) {
  std::vector<Colour> seats;
  for (const Term& term : terms) {
    if (is_seat(term)) seats.push_back(*term.seat());
  }
  return seats;
}

}  // namespace qalaa
