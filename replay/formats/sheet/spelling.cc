#include "replay/formats/sheet/spelling.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "replay/core/settings.h"
#include "replay/formats/sheet/draft.h"
#include "replay/formats/sheet/sheet.h"

namespace qalaa {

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
  const Tokens tokens = tokens_of(name);
  // Unless it is quoted, words that we write could be taken for such a name.
  const bool starts_like_keyword = !tokens.empty() && name.find_first_of("+@") == std::string::npos &&
                                   !Lexicon().pieces(TokenSpan(tokens).first(1)).front().is(Word::Unknown);
  return starts_like_keyword ? quoted_value(name) : written_value(name, Tidying::Name);
}

std::string Spelling::joined(const std::vector<std::string>& items) const {
  return fmt::format("{}", fmt::join(items, arabic() ? "، " : ", "));
}

std::string sheet_text(const Game& game, Language language, std::span<const Line> original) {
  const Spelling words(language);
  std::string text;
  const auto add = [&text](std::string_view key, std::string_view value, bool even_if_empty = false) {
    if (!value.empty() || even_if_empty) text += fmt::format("{}:{}{}\n", key, value.empty() ? "" : " ", value);
  };
  const auto quote_through = [&](std::uint32_t last) {
    for (; !original.empty() && original.front().number <= last; original = original.subspan(1)) {
      const Line& line = original.front();
      text += fmt::format("# {}| {}{}{}\n", line.number, line.sender, line.is_from_chat() ? ": " : "", line.text);
    }
  };
  if (!game.moves.empty()) quote_through(game.moves.front().line - 1);
  for (const Word key : {Word::Game, Word::Event, Word::Round, Word::Table, Word::Date}) {
    const std::string& label = game.*label_for(key);
    const bool reads_as_move = has(Lexicon().skim(tokens_of(label)), is_action);
    add(words.heading(key), reads_as_move ? quoted_value(label) : written_value(label, Tidying::Label),
        key == Word::Game);
  }
  add(words.heading(Word::Rules), to_string(game.rules));
  for (const HouseRule& rule : game.rules.house_rules.all()) add(words.word(Word::HouseRule), rule.text);
  add(words.heading(Word::Colours), words.colour_names(game.colour_names));
  for (const auto& [key, value] : game.tags) {
    const bool is_heading = key == "expect" && !trimmed(value).empty();
    add(is_heading ? words.heading(Word::Expect) : quoted_value(key), written_value(value, Tidying::Name), true);
  }
  for (const Seat& seat : game.seats)
    add(words.heading(Word::Seat) + " " + words.player(seat.colour), Spelling::name(seat.name), true);
  for (const Seat& seat : game.seats)
    add(words.word(Word::Hand) + " " + words.player(seat.colour), words.cards(seat.hand));
  for (const Seat& seat : game.seats)
    add(words.word(Word::Castle) + " " + words.player(seat.colour), words.cards(seat.castle));

  std::size_t number = 0;
  for (const LoggedMove& logged : game.moves) {
    quote_through(logged.line);
    text += fmt::format("{}. {}{}{}\n", ++number, words.move(logged.move), logged.note.empty() ? "" : "  # ",
                        written_value(logged.note, Tidying::Note));
  }
  quote_through(std::numeric_limits<std::uint32_t>::max());
  add(words.heading(Word::Result), words.result(game.result));
  return text + "\n";
}

}  // namespace qalaa
