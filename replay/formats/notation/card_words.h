#pragma once

#include <optional>
#include <vector>

#include "replay/formats/notation/lexicon.h"

namespace qalaa {

// What was said of one card.
struct CardWords {
  std::optional<Colour> colour{};
  std::optional<Kind> kind{};  // The Base or a foot; see Meaning.
  std::optional<Word> limb{};  // Arm or Foot.

  // The kind, as an arm or a foot; `usual` where the words do not say.
  Result<Kind> kind_as(Word usual) const;
};

// Whether the piece is a kind, or one of the words "arm", "foot" and "card".
bool names_card(const Piece& piece);
// Turns "attack card" and ورقة هجوم into the kind of arm that they mean.
void name_cards_by_use(Pieces& pieces);

using CardList = std::vector<std::optional<Card>>;
// A hand, whose cards need their colours, or the layout of that colour's castle.
Result<CardList> read_cards(TokenSpan tokens, const Lexicon& lexicon, std::optional<Colour> castle);
// The same, quickly, for a lexicon that keeps_keywords() and a list with one card between each two commas. Nothing for
// any other text.
std::optional<CardList> known_cards(std::string_view text, std::optional<Colour> castle);

}  // namespace qalaa
