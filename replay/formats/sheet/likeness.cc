#include <algorithm>

#include "replay/formats/sheet/sheet_pass.h"
#include "replay/formats/notation/clauses.h"

namespace qalaa {
namespace {

// What the words of a line are, whatever their order.
struct WordCount {
  int seats = 0;
  int actions = 0;
  int cards = 0;
  int numbers = 0;
  int unknown = 0;
  int slips = 0;
  int not_seen = 0;  // Among the unknown.
  bool hedged = false;
  bool corrects = false;
  bool offers = false;
  bool cheers = false;

  void add(const Piece& piece, const Lexicon& lexicon) {
    constexpr int most_slips_sought = 8;
    if (piece.symbol && piece.as<Action>() == nullptr && (!piece.seat() || piece.typed.starts_with("❤"))) return;
    seats += piece.seat() || is_everybody(piece) ? 1 : 0;
    actions +=
        piece.as<Action>() != nullptr || piece.is_any(Word::FaceDown, Word::Throw, Word::Strike, Word::Too) ? 1 : 0;
    cards += piece.as<Kind>() != nullptr ? 1 : 0;
    numbers += piece.as<int>() != nullptr && piece.is_listed && !piece.usual ? 1 : 0;
    hedged = hedged || (piece.is_any(Word::Hedge, Word::Unseen) && !piece.has(Trait::NotSeen));
    corrects = corrects || piece.is_any(Word::Undo, Word::Correction, Word::Oops, Word::Wrong);
    offers = offers || piece.is_any(Action::Truce, Action::Accept, Action::Refuse);
    cheers = cheers || piece.is_any(Word::Wins, Word::SmallTalk);
    // Unlike other hedges, it says that something did happen.
    if (piece.has(Trait::NotSeen)) {
      ++not_seen;
      ++unknown;
    }
    if (!piece.is(Word::Unknown)) return;
    if (++unknown <= most_slips_sought && (piece.typed.starts_with("???") || lexicon.slip_for(piece.typed))) ++slips;
  }
};

}  // namespace

Likeness likeness_of(const SheetLine& line, const Lexicon& lexicon, const Scene& during) {
  const Pieces pieces = lexicon.likeliest(line.tokens);
  WordCount words;
  for (const Piece& piece : pieces) words.add(piece, lexicon);
  const bool numbered = !pieces.empty() && pieces.front().as<int>() != nullptr && pieces.front().is_listed &&
                        !pieces.front().usual && *pieces.front().as<int>() < 1000 && !line.source.is_from_chat();
  const bool starts_with_seat = pieces.size() > 1 && pieces.front().seat() && !words.cheers;
  const bool has_game_word = words.seats + words.actions + words.cards + words.slips > 0;
  if (words.corrects &&
      (words.seats + words.actions + words.cards + words.numbers > 0 || words.unknown == words.slips + words.not_seen))
    return Likeness::Correction;
  if (during.is_open() && !words.hedged &&
      (words.offers || (starts_with_seat && words.unknown > 0 && words.unknown < 3)))
    return Likeness::Offer;
  const int deeds = words.actions + words.cards + words.slips;
  const bool is_terse = words.unknown - words.slips < 3 && !words.hedged;
  if ((numbered && pieces.size() > 1) ||
      (is_terse && deeds > 0 &&
       (words.seats > 0 || (words.unknown > 0 && (deeds > words.slips || words.unknown == words.slips)) || deeds > 1)))
    return Likeness::Move;
  if (is_terse && starts_with_seat && words.unknown + words.numbers > 0) return Likeness::Move;
  if (has_game_word) return words.cheers && deeds == 0 ? Likeness::Chatter : Likeness::Remark;
  return words.unknown > 0 && !words.cheers ? Likeness::Chatter : Likeness::SmallTalk;
}

}  // namespace qalaa
