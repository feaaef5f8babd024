#include "tests/support/games.h"

#include <rapidcheck.h>

#include "engine/legal_moves.h"
#include "engine/settings.h"
#include "replay/core/settings.h"
#include "replay/verifier/judge.h"

namespace qalaa::test {
namespace {

template <class List>
void shuffle(List& list) {
  for (std::size_t place = 0; place + 1 < list.size(); ++place)
    std::swap(list[place], list[place + any_index(list.size() - place)]);
}

Card any_card(const Players& players) { return {any_of(players), any_of(all_kinds)}; }

Game with_any_seats(const Rules& rules) {
  Game game{.rules = rules};
  shuffle(game.seats);
  game.seats.resize(static_cast<std::size_t>(rules.set_up.players));
  return game;
}

void hide_some(std::vector<std::optional<Card>>& cards) {
  if (one_in(2)) cards.clear();
  if (one_in(2)) return;
  for (std::optional<Card>& card : cards) {
    if (one_in(2)) card.reset();
  }
}

constexpr EnumSet<Option> design_options{Option::AnyColourAttacks, Option::AnyColourDefends, Option::BaseFallsLast};

void hide_some(Move& move) {
  if (move.action == Action::Hit) {
    if (one_in(3)) move.slot.reset();
    // A hit with no card would read as one on the hidden cards.
    if (move.card && move.card->kind != Kind::NaqshArm && one_in(3)) move.card.reset();
    if (one_in(2)) move.castle.reset();
  } else if (!one_in(4)) {
    move.card.reset();
    if (move.action == Action::Develop) move.castle.reset();
  } else if (one_in(2) && (!move.card || move.castle == move.card->colour)) {
    move.castle.reset();
  }
}

std::vector<std::optional<Card>> any_cards(const Players& players) {
  std::vector<std::optional<Card>> cards(one_in(2) ? 0 : any_index(8));
  for (std::optional<Card>& card : cards) {
    if (!one_in(4)) card = any_card(players);
  }
  return cards;
}

std::string any_label() { return one_in(2) ? "" : any_awkward_text(); }

}  // namespace

std::size_t any_index(std::size_t count) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, count));
}

bool one_in(std::size_t chances) { return any_index(chances) == chances - 1; }

Rules any_rules() {
  Rules rules;
  for (const Option option : dispute_options) rules.set(option, one_in(3));
  if (one_in(4))
    rules.points = {static_cast<int>(any_index(10)), static_cast<int>(any_index(5)), static_cast<int>(any_index(5))};
  return rules;
}

Rules any_edition() {
  Rules rules = any_rules();
  for (const Setting& setting : all_settings()) {
    const auto* option = std::get_if<Option>(&setting.target);
    if ((option != nullptr && (dispute_options | design_options).contains(*option)) || !one_in(3)) continue;
    // Small points keep the games close.
    const int values = std::min(setting.range.most, 4) - setting.range.least + 1;
    Rules changed = rules;
    setting.set_in(changed, setting.is_option()
                                ? 1
                                : setting.range.least + static_cast<int>(any_index(static_cast<std::size_t>(values))));
    if (!why_unplayable(changed)) rules = changed;
  }
  return rules;
}

std::string any_house_rule(bool teams) {
  using Words = std::vector<std::string>;
  const std::string barred = one_in(2) ? any_of(Words{"attack", "defend", "truce", "develop", "gift", "salam"}) : "";
  Words people{"me", "others"};
  if (teams) people.emplace_back("partner");
  if (!barred.empty() && barred != "salam") people.emplace_back("target");
  const auto maybe = [&people](const char* joint) { return one_in(2) ? joint + any_of(people) : ""; };
  const auto moves = [&] {
    const std::string action =
        any_of(Words{"attack", "defend", "truce", "accept", "refuse", "hit", "develop", "gift", "salam", "turn"});
    return action + maybe(" by ") + (one_in(2) ? maybe(" on ") : "");
  };
  const auto count = [&] { return moves() + (one_in(3) ? " since " + moves() : ""); };
  const auto test = [&] {
    return count() + any_of(Words{" < ", " <= ", " = ", " >= ", " > "}) + std::to_string(any_index(4));
  };
  const std::string tests = " if " + test() + (one_in(4) ? " and " + test() : "");
  if (!barred.empty()) return "bar " + barred + maybe(" on ") + (one_in(4) ? "" : tests);
  return "add " + std::to_string(static_cast<int>(any_index(9)) - 4) + (one_in(2) ? " per " + count() : tests);
}

Rules any_design() {
  Rules rules = one_in(2) ? any_rules() : any_edition();
  for (const Option option : design_options) rules.set(option, one_in(2));
  for (std::size_t count = any_index(4); count > 0; --count)
    rules.house_rules = rules.house_rules.with(parse_house_rule(any_house_rule(rules.has(Option::Teams))).value());
  return rules;
}

Game any_deal(const Rules& rules) {
  Game game = with_any_seats(rules);
  std::vector<Card> deck;
  for (Seat& seat : game.seats) {
    for (const Kind kind : all_kinds) {
      for (int copy = 0; copy < rules.set_up.copies(kind); ++copy) {
        if (is_arm(kind)) deck.push_back({seat.colour, kind});
        if (!is_arm(kind)) seat.castle.emplace_back(Card{seat.colour, kind});
      }
    }
    shuffle(seat.castle);
  }
  shuffle(deck);
  for (std::size_t place = 0; place < deck.size(); ++place)
    game.seats[place % game.seats.size()].hand.emplace_back(deck[place]);
  return game;
}

Game any_legal_game(const Rules& rules) {
  Game game = any_deal(rules);
  Position position = opening_of(game, rules).position;
  while (position.phase() != Phase::Over) {
    const MoveList moves = legal_moves(position);
    Move move = any_of(moves);
    // Even choices would make most turns a Salam, and most attacks a hit.
    if (move.action == Action::Salam || move.action == Action::Hit) move = any_of(moves);
    // Refusals alone could go on for ever.
    if (move.action == Action::Refuse && game.moves.size() > 200) move.action = Action::Accept;
    position.play(move);
    game.moves.push_back({move});
  }
  for (const Colour player : game.players()) game.result.push_back({player, scores_of(position)[player].front()});
  return game;
}

Game with_cards_hidden(Game game) {
  for (Seat& seat : game.seats) {
    hide_some(seat.hand);
    hide_some(seat.castle);
  }
  std::vector<LoggedMove> kept;
  for (LoggedMove& logged : game.moves) {
    hide_some(logged.move);
    if (!is_answer(logged.move.action) || !one_in(2)) kept.push_back(logged);
  }
  game.moves = kept;
  return game;
}

Move any_move() { return any_move({}); }

Move any_move(const Game& game) {
  const Players players = game.players();
  Move move{any_of(players), any_of(all_actions)};
  if (one_in(2)) move.card = any_card(players);
  if (one_in(2) || lacks_target(move)) move.castle = any_of(players);
  if (one_in(4)) move.slot = any_of(game.rules.set_up.slots());
  return move;
}

std::string any_awkward_text() {
  static constexpr std::array pieces{"Amal",
                                     "أمل",
                                     "عبد السلام",
                                     "علي",
                                     "على",
                                     "blue",
                                     "أحمر",
                                     "attack",
                                     "سلام",
                                     "game:",
                                     "undo",
                                     " ",
                                     "  ",
                                     "#",
                                     ":",
                                     ",",
                                     "،",
                                     ";",
                                     "\"",
                                     "'",
                                     "\\",
                                     "\n",
                                     "\r\n",
                                     "\t",
                                     "=1+1",
                                     "-",
                                     "@",
                                     "?",
                                     "????",
                                     "3.0",
                                     "٣",
                                     "007",
                                     "<b>&",
                                     "é",
                                     "🏰",
                                     "\x1b[31m",
                                     "\u200f",
                                     "\u00a0",
                                     "ـ",
                                     "ﻻ",
                                     "\xE2\x80\xAE!\xE2\x80\xAC"};
  std::string text;
  for (std::size_t count = 1 + any_index(4); count > 0; --count) text += any_of(pieces);
  return text;
}

Game any_game() { return any_game(any_rules()); }

Game any_game(const Rules& rules) {
  Game game = with_any_seats(rules);
  const Players players = game.players();
  for (std::string* label : {&game.id, &game.event, &game.round, &game.table, &game.date}) *label = any_label();
  for (Seat& seat : game.seats) seat = {seat.colour, any_label(), any_cards(players), any_cards(players)};
  for (std::size_t count = any_index(12); count > 0; --count) {
    game.moves.push_back({.move = any_move(game),
                          .unix_millis = one_in(4) ? 1'773'500'000'123 : 0,
                          .note = one_in(3) ? any_awkward_text() : ""});
  }
  for (std::size_t count = any_index(6); count > 0; --count)
    game.result.push_back({any_of(players), static_cast<int>(any_index(20)) - 2});
  if (one_in(4)) game.colour_names = {any_label(), any_label(), any_label(), any_label()};
  while (one_in(4)) game.tags[any_awkward_text()] = any_label();
  return game;
}

std::vector<Move> moves_of(const Game& game) {
  std::vector<Move> moves;
  moves.reserve(game.moves.size());
  for (const LoggedMove& logged : game.moves) moves.push_back(logged.move);
  return moves;
}

Game game_of(const std::vector<Move>& moves, const Rules& rules) {
  Game game{.rules = rules};
  for (const Move& move : moves) game.moves.push_back({move});
  return game;
}

void hide_cards(Game& game, std::optional<Colour> viewer) {
  const auto hide_salam = [viewer](LoggedMove& logged) {
    if (logged.move.action == Action::Salam && logged.move.player != viewer) logged.move.card.reset();
  };
  for (Seat& seat : game.seats) {
    if (seat.colour == viewer) continue;
    seat.hand.clear();
    seat.castle.clear();
  }
  std::ranges::for_each(game.moves, hide_salam);
  for (UndoneMove& undone : game.undone) hide_salam(undone.logged);
}

}  // namespace qalaa::test
