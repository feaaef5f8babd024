#include "replay/tournament/copies.h"

#include <algorithm>

#include "engine/position.h"

namespace qalaa {
namespace {

// A move that every log of the game must have, with its obvious card and castle filled in.
struct Beat {
  std::size_t number = 0;
  Move move{};
  std::optional<Action> answer{};  // Of a truce, if it is recorded.
};

std::vector<Beat> beats_of(const Game& game) {
  std::vector<Beat> beats;
  Position position(game.rules, game.seating());
  for (std::size_t number = 1; number <= game.moves.size(); ++number) {
    if (game.moves[number - 1].struck) continue;
    const Move move = position.play(game.moves[number - 1].move).move;
    if (is_answer(move.action) && !beats.empty()) beats.back().answer = move.action;
    if (!is_answer(move.action) && move.action != Action::Pass) beats.push_back({number, move});
  }
  return beats;
}

template <class Value>
bool may_be_same(const std::optional<Value>& one, const std::optional<Value>& other) {
  return !one || !other || one == other;
}

bool beats_agree(const Beat& one, const Beat& other) {
  const Move& a = one.move;
  const Move& b = other.move;
  return a.player == b.player && a.action == b.action && may_be_same(a.card, b.card) &&
         may_be_same(a.castle, b.castle) && may_be_same(a.slot, b.slot) && may_be_same(one.answer, other.answer);
}

// The cards of both hands, each as often as either has it. A hand has no order.
std::vector<std::optional<Card>> joint_hand(RecordedCards one, RecordedCards other) {
  std::vector<std::optional<Card>> cards;
  for (const RecordedCards hand : {one, other}) {
    for (const std::optional<Card>& card : hand) {
      if (card && std::ranges::count(cards, card) < std::ranges::count(hand, card)) cards.push_back(card);
    }
  }
  return cards;
}

bool seats_agree(const Seat& one, const Seat& other, const Decisions& decisions) {
  const bool names =
      one.name.empty() || other.name.empty() || decisions.player_key(one.name) == decisions.player_key(other.name);
  const bool layouts =
      one.castle.empty() || other.castle.empty() || std::ranges::equal(one.castle, other.castle, may_be_same<Card>);
  return one.colour == other.colour && names && layouts &&
         joint_hand(one.hand, other.hand).size() <= std::max(one.hand.size(), other.hand.size());
}

bool claims_player(const Game& game, Colour player) {
  return std::ranges::find(game.result, player, &Claim::player) != game.result.end();
}

}  // namespace

std::optional<std::size_t> first_disagreement(const Game& one, const Game& other, const Decisions& decisions) {
  const auto seats = [&decisions](const Seat& a, const Seat& b) { return seats_agree(a, b, decisions); };
  const std::vector<Beat> first = beats_of(one);
  const std::vector<Beat> second = beats_of(other);
  const auto [apart, other_apart] = std::ranges::mismatch(first, second, beats_agree);
  if (apart != first.end() && other_apart != second.end()) return apart->number;
  if (one.rules != other.rules || !std::ranges::equal(one.seats, other.seats, seats)) return 0;
  for (const Claim& claim : one.result) {
    if (claims_player(other, claim.player) && !one.awarded[claim.player] &&
        std::ranges::find(other.result, claim) == other.result.end())
      return 0;
  }
  return std::nullopt;
}

std::size_t detail_of(const Game& game) { return (beats_of(game).size() * 2 * max_game_moves) + game.moves.size(); }

void complete_from(const Game& copy, Game& game) {
  for (Seat& seat : game.seats) {
    const Seat& other = copy.seat(seat.colour);
    if (seat.name.empty()) seat.name = other.name;
    const std::size_t cards = std::max(seat.hand.size(), other.hand.size());
    seat.hand = joint_hand(seat.hand, other.hand);
    seat.hand.resize(cards);
    seat.castle.resize(std::max(seat.castle.size(), other.castle.size()));
    for (std::size_t slot = 0; slot < other.castle.size(); ++slot) {
      if (!seat.castle[slot]) seat.castle[slot] = other.castle[slot];
    }
    if (!game.awarded[seat.colour]) game.awarded[seat.colour] = copy.awarded[seat.colour];
  }
  const std::vector<Beat> beats = beats_of(game);
  const std::vector<Beat> copied = beats_of(copy);
  for (std::size_t index = 0; index < std::min(beats.size(), copied.size()); ++index) {
    Move& move = game.moves[beats[index].number - 1].move;
    if (!beats[index].move.card) move.card = copied[index].move.card;
    if (!move.slot) move.slot = copied[index].move.slot;
  }
  for (const Claim& claim : copy.result) {
    if (!claims_player(game, claim.player)) game.result.push_back({claim.player, claim.points});
  }
  for (const auto label : {&Game::id, &Game::event, &Game::round, &Game::table, &Game::date}) {
    if ((game.*label).empty()) game.*label = copy.*label;
  }
}

std::string outline_key(const Game& game) {
  std::string key;
  for (const Beat& beat : beats_of(game))
    key += static_cast<char>((static_cast<int>(beat.move.player) << 4) | static_cast<int>(beat.move.action));
  return key;
}

}  // namespace qalaa
