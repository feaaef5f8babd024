#include "replay/notation/card_words.h"

#include "replay/core/unicode.h"

namespace qalaa {
namespace {

class CardListParser {
 public:
  explicit CardListParser(std::optional<Colour> castle) : castle_(castle) {}

  void add(const Piece& piece) {
    if (const auto* colour = piece.as<Colour>()) {
      // In English a colour opens its card, and in Arabic it closes it.
      if (card_.colour) close();
      card_.colour = *colour;
    } else if (const auto* kind = piece.as<Kind>()) {
      if (card_.kind) close();
      card_.kind = *kind;
    } else if (piece.is(Word::Arm) || piece.is(Word::Foot)) {
      if (card_.limb || (piece.arabic && card_.kind)) close();
      card_.limb = *piece.as<Word>();
    } else if (piece.is(Word::Unseen)) {
      close();
      cards_.resize(cards_.size() + code_points(piece.typed).size());
    } else if (piece.is(Word::Break) || piece.is(Word::And)) {
      close();
    } else if (!piece.is(Word::Card) && !piece.is(Word::Filler)) {
      throw Failure("words.out-of-place"_msg, {{"word", piece.typed}});
    }
  }

  CardList finish() {
    close();
    return std::move(cards_);
  }

 private:
  void close() {
    const CardWords card = std::exchange(card_, {});
    if (!card.colour && !card.kind && !card.limb) return;
    if (!card.kind) throw Failure("words.card-without-kind"_msg);
    if (!card.colour && !castle_) throw Failure("words.card-without-colour"_msg);
    cards_.emplace_back(Card{card.colour ? *card.colour : *castle_, card.kind_as(castle_ ? Word::Foot : Word::Arm)});
  }

  std::optional<Colour> castle_;
  CardWords card_;
  CardList cards_;
};

}  // namespace

Kind CardWords::kind_as(Word usual) const {
  if (kind == Kind::Base && limb) throw Failure("words.base-with-limb"_msg);
  return limb.value_or(usual) == Word::Foot ? kind.value() : arm_like(kind.value());
}

bool names_card(const Piece& piece) {
  return piece.as<Kind>() != nullptr || piece.is(Word::Arm) || piece.is(Word::Foot) || piece.is(Word::Card);
}

void name_cards_by_use(Pieces& pieces) {
  for (std::size_t index = 0; index + 1 < pieces.size(); ++index) {
    const bool arabic = pieces[index].arabic;
    Piece& noun = pieces[arabic ? index : index + 1];
    Piece& use = pieces[arabic ? index + 1 : index];
    const std::optional<Kind> arm = use.as<Action>() == nullptr ? std::nullopt : kind_for(*use.as<Action>());
    if (!arm || !(noun.is(Word::Card) || noun.is(Word::Arm))) continue;
    noun.meaning = Word::Arm;
    use.meaning = foot_of(*arm);
  }
}

CardList parse_cards(Pieces pieces, std::optional<Colour> castle) {
  name_cards_by_use(pieces);
  CardListParser parser(castle);
  for (const Piece& piece : pieces) parser.add(piece);
  return parser.finish();
}

}  // namespace qalaa
