#include "replay/formats/sheet/spelling.h"

#include <fmt/format.h>

#include <algorithm>

#include "replay/formats/sheet/lexicon.h"

namespace qalaa {
namespace {

// Whether words that we write could be taken for this name.
bool starts_like_keyword(const std::string& name) {
  const Tokens tokens = tokens_of(name);
  return !tokens.empty() && name.find_first_of("+@") == std::string::npos &&
         !Lexicon().pieces(TokenSpan(tokens).first(1)).front().is(Word::Unknown);
}

}  // namespace

std::string Spelling::heading(Word word) const { return (arabic() ? "ال" : "") + spelling(word, language_); }

std::string Spelling::player(Colour colour) const { return (arabic() ? "ال" : "") + word(colour); }

std::string Spelling::castle(Colour colour) const {
  return arabic() ? heading(Word::Castle) + " ال" + spelling(colour, language_, 1)
                  : word(colour) + " " + word(Word::Castle);
}

std::string Spelling::card(Card card) const {
  if (card.kind == Kind::Base)
    return arabic() ? word(card.kind) + " " + word(card.colour) : word(card.colour) + " " + word(card.kind);
  const std::string kind = word(foot_of(card.kind));
  const std::string limb = word(is_arm(card.kind) ? Word::Arm : Word::Foot);
  return arabic() ? fmt::format("{} {} {}", limb, kind, spelling(card.colour, language_, 1))
                  : fmt::format("{} {} {}", word(card.colour), kind, limb);
}

std::string Spelling::cards(RecordedCards cards) const {
  std::vector<std::string> each;
  for (const std::optional<Card>& one : cards) each.push_back(one ? card(*one) : "?");
  return joined(each);
}

std::string Spelling::move(const Move& move) const {
  std::string text = player(move.player) + " " + word(move.action);
  if (move.castle) {
    const bool aimed = move.action == Action::Attack || move.action == Action::Gift;
    if (arabic() && aimed) text += move.action == Action::Attack ? " على" : " إلى";
    text += " " + (!arabic() && aimed ? word(*move.castle) : castle(*move.castle));
  }
  if (move.card) {
    const std::string with = arabic() ? " " + word(Word::With) : " " + word(Word::With) + " ";
    text = move.action == Action::Hit ? joined({text, card(*move.card)}) : text + with + card(*move.card);
  }
  if (move.slot) text += fmt::format(" {} {}", heading(Word::Slot), number_of(*move.slot));
  return text;
}

std::string Spelling::result(const std::vector<Claim>& claims) const {
  std::vector<std::string> each;
  each.reserve(claims.size());
  for (const Claim& claim : claims) each.push_back(fmt::format("{} {}", player(claim.player), claim.points));
  return joined(each);
}

std::string Spelling::colour_names(const std::vector<std::string>& names) const {
  std::vector<std::string> each;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const std::string& given = names[index];
    const Tokens tokens = tokens_of(given);
    const bool one_word = names.size() == all_colours.size() && tokens.size() == 1 && tokens.front().typed == given;
    const bool usual = one_word && sole_keyword(tokens) == Meaning(all_colours.at(index));
    // An Arabic name also stands for its other forms, any of which may be a keyword.
    const bool latin = one_word && static_cast<unsigned char>(given.front()) < 0x80;
    const std::string unusual = latin ? name(given) : quoted_value(given);
    each.push_back(usual ? given : unusual);
  }
  return joined(each);
}

std::string Spelling::name(const std::string& name) {
  return starts_like_keyword(name) ? quoted_value(name) : written_value(name, Tidying::Name);
}

std::string Spelling::joined(const std::vector<std::string>& items) const {
  return fmt::format("{}", fmt::join(items, arabic() ? "، " : ", "));
}

}  // namespace qalaa
