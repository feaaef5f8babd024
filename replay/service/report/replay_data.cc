#include "replay/service/report/replay_data.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/codes.h"
#include "replay/views/move_sentences.h"
#include "replay/views/safe_text.h"

namespace qalaa {
namespace {

// Stands for the mover's name in a sentence, which can then serve every game.
constexpr std::string_view name_mark = "%";

std::ptrdiff_t seat_number(const std::optional<Colour>& colour, const Game& game) {
  return colour ? std::ranges::find(game.seats, *colour, &Seat::colour) - game.seats.begin() : -1;
}

int card_number(const ShownCard& shown) {
  const int face = shown.card ? 1 + (8 * static_cast<int>(shown.card->kind)) + static_cast<int>(shown.card->colour) : 0;
  return (4 * face) + (shown.inferred ? 2 : 0) + (shown.destroyed ? 1 : 0);
}

Json remarks_at(const ShownGame& shown, std::size_t number) {
  Json remarks = Json::object();
  for (const ShownFinding& finding : std::ranges::equal_range(shown.findings(), number, {}, &ShownFinding::frame))
    remarks["fouls"].push_back({finding.heading, finding.why});
  if (number > 0 && !shown.game().moves[number - 1].note.empty())
    remarks["notes"].push_back(shown.words().quote(shown.game().moves[number - 1].note).text);
  for (const UndoneMove& undone : shown.game().undone_after(number))
    remarks["notes"].push_back(undone_text(undone, shown.words()));
  return remarks;
}

}  // namespace

void ReplayData::add(const ShownGame& shown, const std::string& anchor) {
  Game nameless = shown.game();
  if (std::exchange(colour_names_, nameless.colour_names) != nameless.colour_names) cards_.clear();
  Json game{{"anchor", anchor}};
  for (Seat& seat : nameless.seats) {
    game["seats"].push_back(
        {printable(seat.name), pooled(code_of(seat.colour)), pooled(shown.words().word(seat.colour).text)});
    if (!seat.name.empty()) seat.name = name_mark;
  }
  for (LoggedMove& logged : nameless.moves) logged.note.clear();
  const GameTexts anonymous(texts_.language(), nameless);
  SeatViews seats;
  for (std::size_t number = 0; number <= shown.timeline().size(); ++number) {
    Json next = frame(shown, number, anonymous);
    next.push_back(changes(shown, number, seats));
    if (Json remarks = remarks_at(shown, number); !remarks.empty()) next.push_back(std::move(remarks));
    game["frames"].push_back(std::move(next));
  }
  for (std::size_t place = 0; place <= nameless.moves.size() && !nameless.inserted.empty(); ++place)
    game["numbers"].push_back(move_label(place, nameless));
  games_.append(games_.empty() ? "" : ",\n").append(json_text(game));
}

std::string ReplayData::json() const {
  Json words;
  for (const std::string_view key : {"play", "pause", "move", "castle", "hand", "no-cards", "found", "none-found"})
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
  const auto [known, is_new] = cards_.try_emplace(card_number(shown));
  if (!is_new) return known->second;
  const std::string_view kind = shown.card ? code_of(shown.card->kind) : "back";
  const std::string_view art = kind.substr(0, kind.find(' '));
  Phrase label = shown.card ? words.word(*shown.card) : words.phrase("page.card.unknown"_msg);
  if (shown.inferred) label = words.phrase("page.card.inferred"_msg, {{"card", label}});
  if (shown.destroyed) label = words.phrase("page.card.destroyed"_msg, {{"card", label}});
  return known->second = pooled({{"art", art},
                                 {"colour", shown.card ? code_of(shown.card->colour) : ""},
                                 {"name", shown.card ? words.phrase("page.art", art).text : ""},
                                 {"label", label.text},
                                 {"inferred", shown.inferred},
                                 {"destroyed", shown.destroyed}});
}

Json ReplayData::seat_state(const SeatView& view, Colour player, const GameTexts& words) {
  Json walls = Json::array();
  Json beside = Json::array();
  Json hand = Json::array();
  for (const ShownCard& shown : view.castle.cards) walls.push_back(card(shown, words));
  for (const Card& development : view.castle.developments) beside.push_back(card({development}, words));
  for (const ShownCard& shown : view.hand) hand.push_back(card(shown, words));
  const PossibleScores& score = view.castle.score;
  return {seat_number(player, words.game()),
          pooled({words.score(score).text, score.front(), score.back(), walls, beside}), pooled(hand)};
}

Json ReplayData::changes(const ShownGame& shown, std::size_t moves, SeatViews& before) {
  const Position& position = shown.timeline().shown_after(moves);
  Json changed = Json::array();
  for (const Colour player : shown.game().players()) {
    SeatView view{castle_view(position, player), std::vector<ShownCard>(position.hands()[player].size)};
    if (shown.shows_hands()) view.hand = hand_view(shown.game(), position, shown.timeline().end(), player);
    if (view == before[player]) continue;
    changed.push_back(seat_state(view, player, shown.words()));
    before[player] = std::move(view);
  }
  return changed;
}

Json ReplayData::frame(const ShownGame& shown, std::size_t number, const GameTexts& anonymous) {
  if (number == 0) return {pooled(texts_.say("page.opening"_msg)), -1, -1, -1};
  const Timeline& timeline = shown.timeline();
  const Position& position = timeline.shown_after(number);
  const Move& move = timeline.step(number).outcome.move;
  const bool has_card = plays_card(move.action) || move.action == Action::Hit;
  const std::optional<Colour> target =
      position.attack_state() == AttackState::Open ? std::optional(position.attack().castle) : move.castle;
  return {pooled(move_line(number, timeline, anonymous)), seat_number(move.player, shown.game()),
          seat_number(target, shown.game()),
          has_card ? Json(card(card_of_move(shown.game(), timeline, number), shown.words())) : Json(-1)};
}

}  // namespace qalaa
