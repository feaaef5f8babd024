#include "replay/formats/sheet/corrections.h"

#include <algorithm>

namespace qalaa {
namespace {

// A player, an action or a kind of card.
struct GameWord {
  Meaning meaning;
  std::size_t token = 0;
  bool denied = false;
};

std::vector<GameWord> game_words_in(TokenSpan tokens, const Lexicon& lexicon) {
  std::vector<GameWord> found;
  bool denied = false;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const Piece piece = lexicon.likeliest(tokens.subspan(index, 1)).back();
    if (piece.seat() || piece.as<Action>() != nullptr || piece.as<Kind>() != nullptr)
      found.push_back({piece.seat() ? Named{*piece.seat()} : piece.meaning, index, denied});
    denied = piece.is(Word::Not) || (denied && piece.is_any(Word::Filler, Word::To, Word::Card));
  }
  return found;
}

bool apologises(const SheetLine& line, const Pieces& pieces) {
  const std::string_view text = trimmed(line.source.text);
  return text.starts_with('*') != text.ends_with('*') || std::ranges::any_of(pieces, [](const Piece& piece) {
           return piece.is_any(Word::Oops, Word::Correction, Word::Wrong);
         });
}

}  // namespace

std::optional<Tokens> mended_by(const SheetLine& line, const SheetLine& above, const Lexicon& lexicon) {
  const Pieces pieces = lexicon.likeliest(line.tokens);
  if (std::ranges::any_of(pieces, [](const Piece& piece) { return piece.is_any(Word::Hedge, Word::Unseen); }))
    return std::nullopt;
  std::vector<GameWord> words = game_words_in(line.tokens, lexicon);
  if (words.size() == 2 && words[0].denied) std::swap(words[0], words[1]);
  if (words.empty() || words[0].denied) return std::nullopt;
  const GameWord& right = words[0];
  const bool is_card = std::holds_alternative<Kind>(right.meaning);
  const bool names_both = words.size() == 2 && words[1].denied && words[1].meaning.index() == right.meaning.index();
  // A card alone can only be the one that was hit.
  const bool is_clear = apologises(line, pieces) ? names_both || (is_card && words.size() == 1) : names_both && is_card;
  if (!is_clear) return std::nullopt;

  std::vector<GameWord> wrong = game_words_in(above.tokens, lexicon);
  std::erase_if(wrong, [&](const GameWord& word) {
    return names_both ? word.meaning != words[1].meaning : !std::holds_alternative<Kind>(word.meaning);
  });
  if (wrong.size() != 1) return std::nullopt;
  Tokens mended = above.tokens;
  Token& token = mended[wrong.front().token];
  const bool after_pause = token.after_pause;
  token = line.tokens[right.token];
  token.after_pause = after_pause;
  return mended;
}

}  // namespace qalaa
