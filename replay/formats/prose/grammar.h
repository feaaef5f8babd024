// What the words of a told line say: its clauses, their deeds and roles, and its rounds, scores and corrections.
#pragma once

#include <optional>
#include <vector>

#include "engine/position.h"
#include "replay/core/game.h"
#include "replay/formats/prose/terms.h"
#include "replay/formats/sheet/move_words.h"

namespace qalaa {

// The words that tell one thing.
struct ToldClause {
  Terms terms{};
  bool joined = false;     // By "and" or "but" to the clause before, whose player it may share.
  bool is_remark = false;  // A question, a wish, a memory or the like.
  bool is_aside = false;   // It stands in brackets.
};

std::vector<TermSpan> sentences_of(TermSpan terms);
// Also mends each mistyped word that its clause has a use for.
std::vector<ToldClause> clauses_of(TermSpan sentence);

// Whether a clause is more than a remark in passing.
bool names_or_tells(const ToldClause& clause);
// Whether a colour is a card's, and not a player's or a castle's.
bool is_card_colour(TermSpan terms, std::size_t index);

// What a clause says was done, and by which of its words.
struct Deed {
  Action action{};
  std::size_t verb = 0;
  bool is_guess = false;
};

// `follows_move` says that its line has told a move already.
std::optional<Deed> deed_in(TermSpan clause, const Position& position, bool follows_move,
                            std::optional<Action> last_reaction);

// Who and what a clause names, by where each word stands.
struct Roles {
  std::vector<Colour> players{};
  std::vector<Colour> targets{};
  std::vector<Kind> kinds{};
  CardWords card{};  // Its kind is the first of `kinds`.
  std::optional<Slot> slot{};
  bool is_two = false;      // "Both", "two", "twice".
  bool is_unsure = false;   // Some word had no place, or could have had another.
  bool hides_card = false;  // A word that is not known stands where a card's colour would.
};

// `verb` is the place of the word that tells the action.
Roles roles_in(TermSpan terms, std::size_t verb, Action action);

// How many times round the table a sentence tells of: "two rounds", "rounds 3 and 4", "moves 13-20", "Salam x8".
std::optional<int> rounds_told(TermSpan sentence, int players);
// Who starts everybody's round, in "all Salam, Tom first" or "from Tom to Sara". Those words are taken out.
std::optional<Colour> take_opener(std::vector<ToldClause>& clauses);

struct ToldScores {
  std::vector<Claim> claims{};
  std::optional<int> rest{};  // Of "everyone else".
  bool is_guess = false;
  bool has_stray_number = false;  // It is nobody's.
};

// The scores in a sentence such as "Ollie wins with 13, Dev and Marco 8 each". Nothing, if it is about something else.
std::optional<ToldScores> scores_in(TermSpan sentence);

struct TakingBack {
  TermSpan rest{};  // What is told in its place.
  bool is_guess = false;
};

// If the line starts by taking back the one above: "sorry, undo", "scratch that, Tom discards".
std::optional<TakingBack> taking_back(TermSpan line);

// The line above with one word changed, if this one says which: "sorry, safw not naqsh", "*safw".
std::optional<Terms> corrected_by(TermSpan line, bool is_starred, TermSpan above);

// "Red safw!! Tom attacks Sara". Among players who go by their names, a colour that no move has is a card's.
bool names_stray_colour(TermSpan terms, std::span<const TypedMove> moves);
// Whether a line with no verb may change a card, a castle or a seat above: "sorry, red", "Tom: yellow".
bool may_correct(TermSpan line, bool is_starred, bool has_moves);
// Whether a line that tells no move may say what a card scores: "the Base is worth 7 tonight".
bool may_give_points(TermSpan line);

}  // namespace qalaa
