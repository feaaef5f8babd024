#include "cli/commands/dispute/table_drawing.h"

#include <fmt/format.h>

#include "cli/render/text_table.h"
#include "engine/codes.h"
#include "replay/views/game_json.h"

namespace qalaa {
namespace {

Json cards_json(std::span<const ShownCard> cards, bool in_castle) {
  Json list = Json::array();
  for (const ShownCard& shown : cards) {
    Json& card = list.emplace_back(
        Json{{"card", shown.card ? Json(code_of(*shown.card)) : Json()}, {"inferred", shown.inferred}});
    if (in_castle) card["destroyed"] = shown.destroyed;
  }
  return list;
}

}  // namespace

Phrase shown_card_text(const ShownCard& shown, bool with_colour, const Texts& texts) {
  Phrase name = texts.phrase("card.unseen"_msg);
  if (shown.card) name = with_colour ? texts.word(*shown.card) : texts.word(shown.card->kind);
  if (shown.inferred) name.text = "[" + name.text + "]";
  return {shown.destroyed ? "✗ " + name.text : name.text};
}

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

Json table_json(const Position& position, const Position& later, const Game& game) {
  constexpr std::array phases{"turn", "attack", "truce", "over"};
  Json table{{"phase", phases.at(static_cast<std::size_t>(position.phase()))},
             {"turn", players_json(position.due(), game)}};
  if (position.attack_state() == AttackState::Open)
    table["attack"] = {{"player", code_of(position.attack().attacker)}, {"castle", code_of(position.attack().castle)}};
  add_scores(scores_of(position), table);
  for (const Colour player : position.players()) {
    const CastleView castle = castle_view(position, player);

    table["seats"][code_of(player)] = {{"name", game.seat(player).name},
                                       {"castle", cards_json(castle.cards, true)},
                                       {"in_slot_order", castle.in_slot_order},
                                       {"developments", castle.development_count},
                                       {"hand", cards_json(hand_view(game, position, later, player), false)}};
    for (const Colour partner : position.side_of(player) - ColourSet{player})
      table["seats"][code_of(player)]["partner"] = code_of(partner);
  }
  return table;
}

std::string state_text(const Position& position, const GameTexts& words) {
  const Attack& attack = position.attack();
  switch (position.phase()) {
    case Phase::Turn: return words.say("state.turn"_msg, {{"player", words.one_of(words.players(position.due()))}});
    case Phase::Attack:
      return words.say(attack.must_hit ? "state.must-hit"_msg : "state.attack"_msg,
                       {{"attacker", words.player(attack.attacker)}, {"castle", attack.castle}});
    case Phase::Truce: return words.say("state.truce"_msg, {{"player", words.player(position.offer()->player)}});
    case Phase::Over: break;
  }
  return words.say("state.over"_msg);
}

}  // namespace qalaa
