#include "replay/formats/notation/card_words.h"

#include <algorithm>
#include <array>

#include "replay/core/unicode.h"
#include "replay/formats/text/recall.h"

namespace qalaa {
namespace {

class CardListParser {
 public:
  explicit CardListParser(std::optional<Colour> castle) : castle_(castle) { cards_.reserve(largest_hand); }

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
    } else if (piece.is_any(Word::Break, Word::And, Word::Then)) {
      close();
    } else if (!piece.is_any(Word::Card, Word::Filler, Word::FaceDown)) {
      fail({"words.out-of-place"_msg, {{"word", piece.typed}}});
    }
  }

  Result<CardList> finish() {
    close();
    if (problem_) return tl::unexpected(std::move(*problem_));
    return std::move(cards_);
  }

 private:
  void fail(Problem problem) {
    if (!problem_) problem_ = std::move(problem);
  }

  void close() {
    const CardWords card = std::exchange(card_, {});
    if (!card.colour && !card.kind && !card.limb) return;
    if (!card.kind || (!card.colour && !castle_)) {
      fail({card.kind ? "words.card-without-colour"_msg : "words.card-without-kind"_msg});
    } else if (const Result<Kind> kind = card.kind_as(castle_ ? Word::Foot : Word::Arm)) {
      cards_.emplace_back(Card{card.colour ? *card.colour : *castle_, *kind});
    } else {
      fail(kind.error());
    }
  }

  std::optional<Colour> castle_;
  CardWords card_;
  CardList cards_;
  std::optional<Problem> problem_;
};

// Or the text's end. It is sought by its last byte, since half of all Arabic letters start with the comma's first.
std::size_t find_comma(std::string_view text, std::string_view comma, std::size_t start) {
  for (std::size_t last = text.find(comma.back(), start); last < text.size();
       last = text.find(comma.back(), last + 1)) {
    if (text.substr(0, last + 1).ends_with(comma)) return last + 1 - comma.size();
  }
  return text.size();
}

}  // namespace

Result<Kind> CardWords::kind_as(Word usual) const {
  if (kind == Kind::Base && limb) return refusal("words.base-with-limb"_msg);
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
    if (!arm || !noun.is_any(Word::Card, Word::Arm) || !use.noun || pieces[index + 1].after_pause) continue;
    noun.meaning = Word::Arm;
    use.meaning = foot_of(*arm);
  }
}

Result<CardList> read_cards(TokenSpan tokens, const Lexicon& lexicon, std::optional<Colour> castle) {
  return lexicon.understand(tokens, [&](Pieces pieces) -> Result<CardList> {
    name_cards_by_use(pieces);
    CardListParser parser(castle);
    for (const Piece& piece : pieces) {
      if (piece.is(Word::Unknown)) return tl::unexpected(lexicon.unknown(piece.typed));
      parser.add(piece);
    }
    return parser.finish();
  });
}

std::optional<CardList> known_cards(std::string_view text, std::optional<Colour> castle) {
  // What an item is in a hand, and then in each castle.
  using Known = std::array<std::optional<std::optional<Card>>, all_colours.size() + 1>;
  thread_local Recall<Known, 512> known;
  const auto read_everywhere = [](std::string_view item) {
    Known cards{};
    const Tokens tokens = tokens_of(item);
    const auto is_keyword = [](const Token& token) {
      return token.type == Token::Type::Unseen || keyword(token.folded);
    };
    for (std::size_t place = 0; place < cards.size() && std::ranges::all_of(tokens, is_keyword); ++place) {
      const Result<CardList> one =
          read_cards(tokens, Lexicon(), place == 0 ? std::nullopt : std::optional(all_colours.at(place - 1)));
      if (one && one->size() == 1) cards.at(place).emplace(one->front());
    }
    return cards;
  };
  CardList cards;
  cards.reserve(largest_hand);
  const std::string_view comma = text.find(',') == std::string_view::npos ? "،" : ",";
  for (std::size_t start = 0, end = 0; end < text.size(); start = end + comma.size()) {
    end = find_comma(text, comma, start);
    const std::string_view item = text.substr(start, end - start);
    const auto& card = known.recall(item, [&] { return read_everywhere(item); })
                           .at(castle ? 1 + static_cast<std::size_t>(*castle) : 0);
    if (!card) return std::nullopt;
    cards.push_back(*card);
  }
  return cards;
}

}  // namespace qalaa
