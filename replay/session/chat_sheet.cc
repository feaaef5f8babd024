#include "replay/session/chat_sheet.h"
#include <fmt/format.h>
#include "engine/codes.h"
#include "replay/core/settings.h"
#include "replay/views/json.h"
#include "replay/views/texts.h"

namespace qalaa {

namespace {

Phrase in_quotes(const std::string& text) { return {json_text(text)}; }

std::string sheet_move(const Move& move, const Texts& texts) {
  Phrase line{texts.word(move.player).text + " " + texts.phrase("chat-sheet", code_of(move.action)).text};
  if (move.castle) line = texts.phrase("chat-sheet.at"_msg, {{"move", line}, {"castle", *move.castle}});
  if (move.card)
    line = texts.phrase(move.action == Action::Hit ? "chat-sheet.taking"_msg : "chat-sheet.with"_msg,
                        {{"move", line}, {"card", *move.card}});
  if (move.slot) line = texts.phrase("chat-sheet.slot"_msg, {{"move", line}, {"slot", number_of(*move.slot)}});
  return line.text;
}

}  // namespace

std::string chat_sheet(const Game& game, Language language) {
  const Texts texts(language);
  std::string sheet;
  const auto add = [&](std::string_view key, const Phrase& value, Colour colour = {}) {
    if (!value.text.empty())
      sheet += texts.phrase("chat-sheet", key, {{"colour", colour}}).text + ": " + value.text + "\n";
  };
  add("game", in_quotes(game.id));
  for (const auto& [key, label] :
       {std::pair("event", &game.event), {"round", &game.round}, {"table", &game.table}, {"date", &game.date}}) {
    if (!label->empty()) add(key, in_quotes(*label));
  }
  add("rules", {to_string(game.rules)});
  for (const HouseRule& rule : game.rules.house_rules.all()) add("house-rule", {rule.text});
  for (const Seat& seat : game.seats) add("seat", in_quotes(seat.name), seat.colour);
  for (const Seat& seat : game.seats) {
    for (const auto* cards : {&seat.hand, &seat.castle}) {
      std::vector<Phrase> each;
      for (const std::optional<Card>& card : *cards) each.push_back(card ? texts.word(*card) : Phrase{"?"});
      add(cards == &seat.hand ? "hand" : "castle", texts.listing(each), seat.colour);
    }
  }
  for (std::size_t number = 0; number <= game.moves.size(); ++number) {
    if (number > 0) {
      const LoggedMove& logged = game.moves[number - 1];
      sheet += fmt::format("{}. {}{}\n", number, sheet_move(logged.move, texts),
                           logged.note.empty() ? "" : "  # " + in_quotes(logged.note).text);
    }
    for (const UndoneMove& undone : game.undone_after(number))
      sheet += "# " + texts.say("move.struck"_msg, {{"move", Phrase{sheet_move(undone.logged.move, texts)}}}) + "\n";
  }
  std::vector<Phrase> scores;
  scores.reserve(game.result.size());
  for (const Claim& claim : game.result)
    scores.push_back({fmt::format("{} {}", texts.word(claim.player).text, claim.points)});
  add("result", texts.listing(scores));
  return sheet;
}

}  // namespace qalaa
