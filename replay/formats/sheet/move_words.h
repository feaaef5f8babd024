// The grammar of a move, a list of cards and a result. docs/score-sheet.md has its rules.
#pragma once

#include <optional>
#include <vector>

#include "engine/position.h"
#include "replay/core/game.h"
#include "replay/formats/sheet/lexicon.h"

namespace qalaa {

struct TypedMove {
  std::optional<int> number{};
  Move move{};
  // The card of a hit whose colour was left out, and is that of the castle attacked.
  std::optional<Kind> kind_hit{};
  bool action_first = false;
  bool may_be_remark = false;  // As سلام بدر and "Ben agrees" may.
  bool may_tell_hit = false;   // As "attacks Sara, safw" may.
  bool is_loose = false;       // It is not as we write it, so `passes` or `hits` may be meant in an everyday sense.

  // The move in that position. With no attack and no castle named, the card hit has no colour, and is left out.
  Move made_in(const Position& position) const;
  // Two readings agree if they make one move, in whichever order they took its words.
  bool operator==(const TypedMove& other) const {
    return number == other.number && move == other.move && kind_hit == other.kind_hit;
  }
};

// What was said of one card.
struct CardWords {
  std::optional<Colour> colour{};
  std::optional<Kind> kind{};  // The Base or a foot; see Meaning.
  std::optional<Word> limb{};  // Arm or Foot.

  bool empty() const { return !colour && !kind && !limb; }
};

// زرقاء is a card or a castle, and never a player.
bool is_feminine_colour(const Piece& piece);
// Gives the move that card, with whatever its action makes obvious.
Result<TypedMove> with_card(Move move, const CardWords& card);
// Turns "attack card" and ورقة هجوم into the kind of arm that they mean.
void name_cards_by_use(Pieces& pieces);

// [number] PLAYER ACTION [CASTLE] [with CARD] [slot N]
Result<TypedMove> move_of(Pieces pieces);
Result<TypedMove> read_move(TokenSpan tokens, const Lexicon& lexicon);
bool is_move(TokenSpan tokens, const Lexicon& lexicon);
// Whether the words have both a player and an action among them, however wrong the rest is.
bool resembles_move(TokenSpan tokens, const Lexicon& lexicon);

using CardList = std::vector<std::optional<Card>>;
// A hand, whose cards need their colours, or the layout of that colour's castle.
Result<CardList> read_cards(std::string_view text, const Lexicon& lexicon, std::optional<Colour> castle);

// Each player with their points, in either order, and nothing else.
Result<std::vector<Claim>> read_claims(TokenSpan tokens, const Lexicon& lexicon);
// The same, for just one player.
Result<Claim> read_claim(TokenSpan tokens, const Lexicon& lexicon);

}  // namespace qalaa
