#include "replay/views/position_json.h"

#include <algorithm>
#include <array>

#include "engine/codes.h"
#include "engine/legal_moves.h"
#include "replay/views/audience.h"
#include "replay/views/game_json.h"

namespace qalaa {
namespace {

Json cards_json(std::span<const ShownCard> cards) {
  Json list = Json::array();
  for (const ShownCard& shown : cards) list.push_back(card_json(shown));
  return list;
}

Json castle_json(const Position& position, Colour colour, bool open) {
  const Castle& castle = position.castle(colour);
  Json lost = Json::array();
  for (const Kind kind : all_kinds) {
    for (int left = is_arm(kind) ? 0 : castle.named_lost(kind); left > 0; --left) lost.push_back(code_of(kind));
  }
  while (std::ssize(lost) < castle.cards_lost()) lost.push_back(nullptr);
  Json slots = Json::array();
  for (const Slot slot : castle.slots_hit()) slots.push_back(number_of(slot));

  Json json = object_with_room(6);
  json["size"] = castle.whole().size();
  json["standing"] = castle.cards_standing();
  json["lost"] = std::move(lost);
  json["slots_hit"] = std::move(slots);
  json["developments"] = castle.developments();
  if (open) json["cards"] = cards_json(castle_view(position, colour).cards);
  return json;
}

Json legal_moves_json(const Position& position) {
  std::vector<Move> listed;
  Json list = Json::array();
  for (const Move& move : legal_moves(position)) {
    const Move seen = view_of(move, Audience::Table);
    if (std::ranges::count(listed, seen) == 0) list.push_back(move_json(listed.emplace_back(seen)));
  }
  return list;
}

Json set_up_json(const SetUp& set_up) {
  Json json{{"hand_size", set_up.hand_size()}, {"castle_size", set_up.castle_size()}};
  for (const Kind kind : all_kinds) {
    if (set_up.copies(kind) > 0) json[is_arm(kind) ? "arms" : "castle"].push_back(code_of(kind));
  }
  return json;
}

}  // namespace

Json position_json(const Position& position, const Game& game, OpenCards open, const Position* before) {
  constexpr std::array phases{"turn", "attack", "truce", "over"};
  Json json = object_with_room(20);
  json["phase"] = phases[static_cast<std::size_t>(position.phase())];
  json["turn"] = players_json(position.due(), game);
  json["attack"] = nullptr;
  if (position.attack_state() == AttackState::Open)
    json["attack"] = {{"attacker", code_of(position.attack().attacker)}, {"castle", code_of(position.attack().castle)}};
  json["offer"] = nullptr;
  if (const std::optional<Offer>& offer = position.offer()) json["offer"]["player"] = code_of(offer->player);
  add_scores(scores_of(position), json);

  for (const Colour player : position.players()) {
    const std::string_view colour = code_of(player);
    const bool is_open = open.players.contains(player);
    if (before == nullptr || before->castle(player) != position.castle(player))
      json["castles"][colour] = castle_json(position, player, is_open);
    if (before != nullptr && before->hands()[player] == position.hands()[player]) continue;
    json["cards_left"][colour] = position.hands()[player].size;
    if (is_open)
      json["hands"][colour] =
          cards_json(hand_view(game, position, open.later != nullptr ? *open.later : position, player));
  }
  if (before != nullptr) return json;
  for (const Seat& seat : game.seats) json["seats"].push_back({{"colour", code_of(seat.colour)}, {"name", seat.name}});
  json["teams"] = position.rules().has(Option::Teams);
  return json;
}

Json state_json(const Game& game) {
  const Game seen = view_of(game, Audience::Table);
  Position position = opening_of(seen, seen.rules).position;
  std::optional<Move> last;
  for (const LoggedMove& logged : seen.moves) {
    if (!logged.struck) last = position.play(logged.move).move;
  }
  const Judgement judgement = judge(game, game.rules, Record::Live);

  Json state = object_with_room(20);
  state["id"] = game.id;
  state["played"] = game.moves.size();
  state.update(position_json(position, seen));
  add_scores(judgement.scores, state);
  state["legal_moves"] = legal_moves_json(position);
  state["winners"] = players_json(judgement.winners, game);
  state["verdict"] = code_of(judgement.verdict);
  state["last"] = last ? move_json(*last) : Json();
  state["result"] = Json::object();
  for (const Claim& claim : game.result) state["result"][code_of(claim.player)] = claim.points;
  state["set_up"] = set_up_json(game.rules.set_up);
  return state;
}

Json card_json(const ShownCard& shown) {
  Json json = Json::object();
  if (shown.card) json["card"] = code_of(*shown.card);
  if (shown.inferred) json["inferred"] = true;
  if (shown.destroyed) json["destroyed"] = true;
  return json;
}

}  // namespace qalaa
