#include "replay/formats/sheet/known_lines.h"

#include <algorithm>

#include "replay/formats/text/recall.h"

namespace qalaa {
namespace {

struct Numbered {
  std::optional<int> number{};
  std::string_view rest{};
};

// "12. blue salam", in Latin or Arabic-Indic digits.
Numbered without_number(std::string_view line) {
  constexpr std::size_t most_bytes = 8;
  int number = 0;
  std::size_t end = 0;
  for (; end < std::min(line.size(), most_bytes); ++end) {
    const bool is_arabic_digit =
        line[end] == '\xD9' && end + 1 < line.size() && line[end + 1] >= '\xA0' && line[end + 1] <= '\xA9';
    if (!is_arabic_digit && (line[end] < '0' || line[end] > '9')) break;
    number = (10 * number) + (is_arabic_digit ? line[++end] - '\xA0' : line[end] - '0');
  }
  if (end == 0 || !line.substr(end).starts_with(". ")) return {std::nullopt, line};
  return {number, line.substr(end + 2)};
}

bool has_only_keywords(TokenSpan tokens, const Lexicon& lexicon) {
  return std::ranges::all_of(lexicon.likeliest(tokens), [](const Piece& piece) {
    return piece.as<Named>() == nullptr && !piece.is(Word::Player) &&
           (piece.is_listed || piece.is_any(Word::With, Word::To));
  });
}

Recall<TypedMove>& known_moves() {
  thread_local Recall<TypedMove> known;
  return known;
}

struct CardsKey {
  Word which{};
  Colour player{};
};

const std::optional<CardsKey>& cards_key(std::string_view text) {
  thread_local Recall<std::optional<CardsKey>> known;
  return known.recall(text, [text]() -> std::optional<CardsKey> {
    const SheetLine line({.text = std::string(text) + ":"});
    const auto key = line.key ? seat_key(line) : std::nullopt;
    if (!key || key->first == Word::Seat || !has_only_keywords(line.tokens, Lexicon())) return std::nullopt;
    const Result<Colour> player = Lexicon().seat_named(key->second);
    return player ? std::optional(CardsKey{key->first, *player}) : std::nullopt;
  });
}

}  // namespace

std::optional<TypedMove> known_move(std::string_view line) {
  const Numbered numbered = without_number(line);
  const TypedMove* known = known_moves().find(numbered.rest);
  if (known == nullptr) return std::nullopt;
  TypedMove typed = *known;
  typed.number = numbered.number;
  return typed;
}

void remember_move(const SheetLine& line, const TypedMove& typed, const Lexicon& lexicon) {
  const Numbered numbered = without_number(line.source.text);
  const auto is_name = [&](const Token& token) {
    return token.type == Token::Type::Unseen ||
           (token.type == Token::Type::Word && !keyword(token.folded) && !is_arabic(token.folded));
  };
  if (!lexicon.keeps_keywords() || typed.number != numbered.number || std::ranges::any_of(line.tokens, is_name)) return;
  if (has_only_keywords(line.tokens, lexicon)) known_moves().keep(numbered.rest, typed);
}

bool deal_known_cards(std::string_view line, Draft& draft) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos || line.find('#') != std::string_view::npos) return false;
  const std::optional<CardsKey> key = cards_key(line.substr(0, colon));
  if (!key) return false;
  std::optional<CardList> cards =
      known_cards(line.substr(colon + 1), key->which == Word::Hand ? std::nullopt : std::optional(key->player));
  return cards && draft.deal(key->which, key->player, std::move(*cards));
}

}  // namespace qalaa
