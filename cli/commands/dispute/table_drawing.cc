#include "cli/commands/dispute/table_drawing.h"

#include <fmt/format.h>

#include "cli/render/text_table.h"

namespace qalaa {
namespace {

// "Base", "[Safw foot]" if inferred, "?" if unknown, and with ✗ if destroyed.
Phrase shown_card_text(const ShownCard& shown, bool with_colour, const Texts& texts) {
  Phrase name = texts.phrase("card.unseen"_msg);
  if (shown.card) name = with_colour ? texts.word(*shown.card) : texts.word(shown.card->kind);
  if (shown.inferred) name.text = "[" + name.text + "]";
  return {shown.destroyed ? "✗ " + name.text : name.text};
}

}  // namespace

Phrase castle_text(const CastleView& castle, const Texts& texts) {
  std::vector<std::string> cards;
  cards.reserve(castle.cards.size());
  for (const ShownCard& shown : castle.cards) cards.push_back(shown_card_text(shown, false, texts).text);
  const std::string slots = fmt::format("│ {} │", fmt::join(cards, " │ "));
  if (castle.developments.empty()) return {slots};
  return {slots + " " + texts.say("table.developments"_msg, {{"count", castle.development_count}})};
}

std::string table_text(const Position& position, const Position& later, const GameTexts& words, const Style& style) {
  std::string text;
  for (const Colour player : position.players()) {
    const CastleView castle = castle_view(position, player);
    std::vector<Phrase> hand;
    for (const ShownCard& shown : hand_view(words.game(), position, later, player))
      hand.push_back(shown_card_text(shown, true, words));
    text += words.say("table.player"_msg, {{"player", Phrase{style(player, words.player(player).text)}},
                                           {"score", words.score(castle.score)}});
    for (const Colour partner : position.side_of(player) - ColourSet{player})
      text += words.say("table.partner"_msg, {{"player", words.player(partner)}});
    text += "\n";
    TextTable rows(words.language(), {Align::Start, Align::Start});
    rows.add({words.say("table.castle"_msg), sentences({castle_text(castle, words).text,
                                                        castle.in_slot_order ? "" : words.say("table.no-slots"_msg)})});
    rows.add({words.say("table.hand"_msg), hand.empty() ? words.say("table.no-cards"_msg) : words.listing(hand).text});
    text += rows.render("  ");
  }
  return text;
}

}  // namespace qalaa
