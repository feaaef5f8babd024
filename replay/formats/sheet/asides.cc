#include "replay/formats/sheet/asides.h"

#include <algorithm>

#include "replay/formats/notation/clauses.h"

namespace qalaa {
namespace {

// Each part costs another reading of the line.
constexpr std::size_t most_parts_tried = 16;

// Where the part that starts there ends: at its closing bracket, or else at the next punctuation.
std::size_t end_of_part(TokenSpan tokens, std::size_t start) {
  std::size_t end = start + 1;
  for (; end < tokens.size() && !tokens[end - 1].closes_bracket; ++end) {
    const Token& next = tokens[end];
    if (!tokens[start].opens_bracket && (next.opens_bracket || next.after_pause || next.type == Token::Type::Comma))
      break;
  }
  return end;
}

// The rest of a game cannot show that a truce, a card's colour or a correction was left out.
bool may_be_aside(const Pieces& part, bool bracketed, const Lexicon& lexicon) {
  const auto matters = [&](const Piece& piece) {
    if (piece.is(Word::Unknown)) return lexicon.is_likely_slip(piece.typed);
    return piece.as<Colour>() != nullptr || piece.as<Kind>() != nullptr ||
           piece.is_any(Action::Truce, Action::Accept, Action::Refuse, Word::Wrong, Word::Undo, Word::Correction,
                        Word::Oops, Word::Late, Word::Slot, Word::Twice, Word::Unseen) ||
           (!bracketed && (piece.as<Action>() != nullptr || piece.is_any(Word::FaceDown, Word::Throw, Word::Too)));
  };
  const auto count = [&part](Word word) {
    return std::ranges::count_if(part, [word](const Piece& piece) { return piece.is(word); });
  };
  // A bare "I think" is about the move itself.
  const bool has_own_words = count(Word::Unknown) > 0 || (bracketed && (count(Word::Hedge) == 0 || part.size() > 3));
  return has_own_words && std::ranges::none_of(part, matters);
}

bool leaves_attack_open(TokenSpan tokens, const Lexicon& lexicon, Scene scene) {
  if (const Result<Telling> told = read_telling(tokens, lexicon, scene, OddClauses::PassedOver)) {
    for (const Move& move : told->as_played) scene.play(move);
  }
  return scene.is_open();
}

std::optional<Telling> read_without(TokenSpan tokens, std::size_t start, std::size_t end, const Lexicon& lexicon,
                                    const Scene& scene) {
  const Pieces part = lexicon.likeliest(tokens.subspan(start, end - start));
  if (!may_be_aside(part, tokens[start].opens_bracket, lexicon)) return std::nullopt;
  // During an attack, whatever is said of a player may be a truce.
  if (std::ranges::any_of(part, is_person) && leaves_attack_open(tokens.first(start), lexicon, scene))
    return std::nullopt;
  Tokens rest(tokens.begin(), tokens.end());
  const auto after =
      rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(start), rest.begin() + static_cast<std::ptrdiff_t>(end));
  if (after != rest.end()) after->after_pause = after->after_pause || tokens[start].after_pause;
  Result<Telling> told = read_telling(rest, lexicon, scene, OddClauses::PassedOver);
  if (!told || told->moves.empty()) return std::nullopt;
  told->doubt_all(Trust::Partial);
  const auto unknown = std::ranges::find_if(part, [](const Piece& piece) { return piece.is(Word::Unknown); });
  if (unknown != part.end()) told->unknown = unknown->typed;
  return std::move(*told);
}

// "Tom attacks Sara (base destroyed)".
std::optional<Telling> read_brackets_apart(TokenSpan tokens, const Lexicon& lexicon, const Scene& scene) {
  if (std::ranges::none_of(tokens, &Token::opens_bracket)) return std::nullopt;
  Tokens parted(tokens.begin(), tokens.end());
  bool closed = false;
  for (Token& token : parted) {
    token.after_pause = token.after_pause || token.opens_bracket || closed;
    closed = token.closes_bracket;
  }
  Result<Telling> told = read_telling(parted, lexicon, scene);
  if (!told || told->moves.size() < 2) return std::nullopt;
  told->doubt_all(Trust::Assumed);
  return std::move(*told);
}

}  // namespace

Result<Telling> read_around_asides(TokenSpan tokens, const Lexicon& lexicon, const Scene& scene) {
  Result<Telling> whole = read_telling(tokens, lexicon, scene);
  if (whole || tokens.size() > Lexicon::most_tokens) return whole;
  if (Result<Telling> told = read_telling(tokens, lexicon, scene, OddClauses::PassedOver)) return told;
  for (std::size_t start = 0, tried = 0; start < tokens.size() && tried < most_parts_tried; ++tried) {
    const std::size_t end = end_of_part(tokens, start);
    if (end - start == tokens.size()) break;
    if (std::optional<Telling> told = read_without(tokens, start, end, lexicon, scene)) return std::move(*told);
    start = end;
  }
  if (std::optional<Telling> told = read_brackets_apart(tokens, lexicon, scene)) return std::move(*told);
  return whole;
}

}  // namespace qalaa
