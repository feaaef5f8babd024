#include "cli/report/replay_data.h"

#include <fmt/format.h>

#include <algorithm>

#include "cli/dispute/table_drawing.h"
#include "cli/verify/text_report.h"
#include "engine/codes.h"
#include "replay/views/finding_sentences.h"
#include "replay/views/safe_text.h"
#include "replay/views/standing_sentences.h"

namespace qalaa {
namespace {

// Stands for the mover's name in a sentence, which can then serve every game.
constexpr std::string_view name_mark = "%";

std::ptrdiff_t seat_number(const std::optional<Colour>& colour, const Game& game) {
  return colour ? std::ranges::find(game.seats, *colour, &Seat::colour) - game.seats.begin() : -1;
}

Json remarks_at(const Case& told, std::size_t number) {
  const GameTexts& words = told.words();
  Json remarks = Json::object();
  std::vector<const Explanation*> findings = told.findings_at(number);
  if (number == told.timeline().size()) std::ranges::copy(told.findings_at(number + 1), std::back_inserter(findings));
  for (const Explanation* explanation : findings) {
    remarks["fouls"].push_back({words.phrase("fault", code_of(explanation->finding.fault)).text,
                                sentences_for(*explanation, told.timeline(), words).message()});
  }
  if (number > 0 && !told.game().moves[number - 1].note.empty())
    remarks["notes"].push_back(words.quote(told.game().moves[number - 1].note).text);
  for (const UndoneMove& undone : told.game().undone_after(number))
    remarks["notes"].push_back(undone_text(undone, words));
  return remarks;
}

}  // namespace

std::size_t ReplayData::add(const Case& told, const std::string& title) {
  Game nameless = told.game();
  Json game{{"title", title}, {"outcome", standing_sentences(told.judged().judgement, told.words())}};
  for (Seat& seat : nameless.seats) {
    game["seats"].push_back(
        {printable(seat.name), pooled(code_of(seat.colour)), pooled(told.words().word(seat.colour).text)});
    if (!seat.name.empty()) seat.name = name_mark;
  }
  for (LoggedMove& logged : nameless.moves) logged.note.clear();
  const GameTexts anonymous(texts_.language(), nameless);
  ByColour<Json> states;
  for (std::size_t number = 0; number <= told.timeline().size(); ++number)
    game["frames"].push_back(frame(told, number, anonymous, states));
  games_.append(games_.empty() ? "" : ",\n").append(json_text(game));
  return ++count_;
}

std::string ReplayData::json() const {
  Json words;
  for (const std::string_view key : {"play", "pause", "foul", "move", "castle", "hand", "no-cards"})
    words[key] = texts_.phrase("page.word", key).text;
  return fmt::format("{{\"words\":{},\n\"pool\":[{}],\n\"games\":[{}]}}", json_text(words), pool_, games_);
}

std::size_t ReplayData::pooled(const Json& value) {
  const auto [place, added] =
      places_.try_emplace(value.dump(-1, ' ', false, Json::error_handler_t::replace), places_.size());
  if (added) pool_.append(pool_.empty() ? "" : ",").append(json_text(value));
  return place->second;
}

std::size_t ReplayData::card(const ShownCard& shown, const GameTexts& words) {
  const std::string_view kind = shown.card ? code_of(foot_of(shown.card->kind)) : "back";
  const std::string_view art = kind.substr(0, kind.find(' '));
  Phrase label = shown.card ? words.word(*shown.card) : words.phrase("page.card.unknown"_msg);
  if (shown.inferred) label = words.phrase("page.card.inferred"_msg, {{"card", label}});
  if (shown.destroyed) label = words.phrase("page.card.destroyed"_msg, {{"card", label}});
  return pooled({{"art", art},
                 {"colour", shown.card ? code_of(shown.card->colour) : ""},
                 {"name", shown.card ? words.phrase("page.art", art).text : ""},
                 {"label", label.text},
                 {"inferred", shown.inferred},
                 {"destroyed", shown.destroyed}});
}

Json ReplayData::seat_state(const Case& told, std::size_t moves, Colour player) {
  const Position& position = told.timeline().shown_after(moves);
  const GameTexts& words = told.words();
  const CastleView view = castle_view(position, player);
  Json cards = Json::array();
  Json beside = Json::array();
  Json hand = Json::array();
  for (const ShownCard& shown : view.cards) cards.push_back(card(shown, words));
  for (const Card& development : view.developments) beside.push_back(card({development}, words));
  for (const ShownCard& shown : hand_view(told.game(), position, told.timeline().end(), player))
    hand.push_back(card(shown, words));
  return {seat_number(player, told.game()),
          pooled({words.score(view.score).text, view.score.front(), view.score.back(), cards, beside}), pooled(hand)};
}

Json ReplayData::frame(const Case& told, std::size_t number, const GameTexts& anonymous, ByColour<Json>& states) {
  const Timeline& timeline = told.timeline();
  const Position& position = timeline.shown_after(number);
  Json changes = Json::array();
  for (const Colour player : told.game().players()) {
    const bool untouched = number > 0 && position.hands()[player] == timeline.after(number - 1).hands()[player] &&
                           position.castle(player) == timeline.after(number - 1).castle(player);
    if (untouched) continue;
    Json state = seat_state(told, number, player);
    if (state != states[player]) changes.push_back(states[player] = std::move(state));
  }
  Json frame{pooled(texts_.say("page.opening"_msg)), -1, -1, -1, changes};
  if (number > 0) {
    const Move& move = timeline.step(number).outcome.move;
    const bool has_card = plays_card(move.action) || move.action == Action::Hit;
    const std::optional<Colour> target =
        position.attack_state() == AttackState::Open ? std::optional(position.attack().castle) : move.castle;
    frame = {pooled(move_line(number, timeline, anonymous)), seat_number(move.player, told.game()),
             seat_number(target, told.game()),
             has_card ? Json(card(card_of_move(told.game(), timeline, number), told.words())) : Json(-1), changes};
  }
  if (Json remarks = remarks_at(told, number); !remarks.empty()) frame.push_back(std::move(remarks));
  return frame;
}

}  // namespace qalaa
