#include "replay/tournament/games/copies.h"

#include <algorithm>
#include <map>

#include "engine/position.h"
#include "replay/core/settings.h"
#include "replay/formats/journal/fingerprint.h"
#include "replay/tournament/games/packed_game.h"
#include "replay/verifier/judge.h"

namespace qalaa {
namespace {

bool moves_agree(const KeyMove& one, const KeyMove& other) {
  return may_be_same(one.move, other.move) && one.faults == other.faults && may_be_same(one.answer, other.answer);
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

bool seats_agree(const Seat& one, const Seat& other, const Registry& registry) {
  const bool names =
      one.name.empty() || other.name.empty() || registry.player_key(one.name) == registry.player_key(other.name);
  const bool layouts =
      one.castle.empty() || other.castle.empty() || std::ranges::equal(one.castle, other.castle, may_be_same<Card>);
  return one.colour == other.colour && names && layouts &&
         joint_hand(one.hand, other.hand).size() <= std::max(one.hand.size(), other.hand.size());
}

bool claims_player(const Game& game, Colour player) {
  return std::ranges::find(game.result, player, &Claim::player) != game.result.end();
}

std::string outline_of(const Game& game) {
  std::string outline;
  for (const KeyMove& made : key_moves_of(game))
    outline += static_cast<char>((static_cast<int>(made.move.player) << 4) | static_cast<int>(made.move.action));
  return outline;
}

bool is_void(const LogEntry& log) { return has_decision(log, Decision::Type::Void); }

// Adds the fullest of one game's logs, and then those that cannot be merged with it.
void add_merged(std::vector<LogEntry> copies, const Registry& registry, std::vector<LogEntry>& games) {
  const auto fullest = std::ranges::max_element(
      copies, {}, [](const LogEntry& log) { return fullness_of(first_record(log), log.readable() && !is_void(log)); });
  const std::size_t lead = games.size();
  games.push_back(std::move(*fullest));
  copies.erase(fullest);
  for (LogEntry& copy : copies) {
    if (is_void(copy)) continue;
    if (copy.readable() && !first_conflict(games[lead].game, copy.game, registry)) {
      complete_from(copy.game, games[lead].game);
    } else {
      games.push_back(std::move(copy));
    }
  }
}

}  // namespace

std::vector<KeyMove> key_moves_of(const Game& game) {
  constexpr Faults of_hidden_cards{Fault::CardNotHeld, Fault::CardNotInCastle, Fault::UndefendedHit, Fault::HouseRule};
  std::vector<KeyMove> found;
  Position position(game.rules, game.seating());
  for (std::size_t number = 1; number <= game.moves.size(); ++number) {
    if (game.moves[number - 1].struck) continue;
    const auto outcome = position.play(game.moves[number - 1].move);
    const Action action = outcome.move.action;
    const Faults faults = outcome.faults - of_hidden_cards;
    if (!found.empty() && found.back().move.action == Action::Truce && !found.back().answer) {
      if (is_answer(action)) found.back().answer = {action, faults};
      if (outcome.implied_answer) found.back().answer = {*outcome.implied_answer, {}};
      found.back().answered_at = number;
    }
    if (!faults.empty() || (!is_answer(action) && action != Action::Pass))
      found.push_back({number, outcome.move, faults});
  }
  return found;
}

std::size_t outline_hash(const Game& game) {
  const SetUp& set_up = game.rules.set_up;
  const std::string outline = outline_of(game);
  const bool tells = std::ssize(outline) >= std::max(set_up.players * set_up.hand_size() * 5 / 6, 10);
  return tells ? std::hash<std::string>()(outline) | 1U : 0;
}

std::optional<std::size_t> first_disagreement(const Game& one, const Game& other, const Registry& registry) {
  const auto seats = [&registry](const Seat& a, const Seat& b) { return seats_agree(a, b, registry); };
  const std::vector<KeyMove> first = key_moves_of(one);
  const std::vector<KeyMove> second = key_moves_of(other);
  const auto [apart, other_apart] = std::ranges::mismatch(first, second, moves_agree);
  if (apart != first.end() && other_apart != second.end()) return apart->number;
  if (one.rules != other.rules || !std::ranges::equal(one.seats, other.seats, seats)) return 0;
  for (const Claim& claim : one.result) {
    if (claims_player(other, claim.player) && !one.awarded[claim.player] &&
        std::ranges::find(other.result, claim) == other.result.end())
      return 0;
  }
  return std::nullopt;
}

std::optional<std::size_t> first_conflict(const Game& one, const Game& other, const Registry& registry) {
  if (const std::optional<std::size_t> place = first_disagreement(one, other, registry)) return place;
  Game both = one;
  complete_from(other, both);
  const std::vector<Finding> together = judge(both, both.rules).findings;
  if (together.empty()) return std::nullopt;
  Faults known;
  for (const Game* game : {&one, &other}) {
    for (const Finding& finding : judge(*game, game->rules).findings) known.insert(finding.fault);
  }
  const auto is_new = [known](const Finding& finding) {
    return !known.contains(finding.fault) &&
           (finding.fault == Fault::CardNotInCastle || finding.fault == Fault::CardNotHeld);
  };
  const auto found = std::ranges::find_if(together, is_new);
  return found == together.end() ? std::nullopt : std::optional(found->move);
}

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
  const std::vector<KeyMove> own = key_moves_of(game);
  const std::vector<KeyMove> copied = key_moves_of(copy);
  for (std::size_t index = 0; index < std::min(own.size(), copied.size()); ++index) {
    Move& move = game.moves[own[index].number - 1].move;
    if (!own[index].move.card) move.card = copied[index].move.card;
    if (!move.slot) move.slot = copied[index].move.slot;
  }
  for (const Claim& claim : copy.result) {
    if (!claims_player(game, claim.player)) game.result.push_back({claim.player, claim.points});
  }
  for (const auto label : {&Game::id, &Game::event, &Game::round, &Game::table, &Game::date}) {
    if ((game.*label).empty()) game.*label = copy.*label;
  }
}

Fullness fullness_of(const Game& log, bool is_sound) {
  return {is_sound, key_moves_of(log).size(), log.moves.size(), PackedGame::pack(log)};
}

std::vector<LogEntry> merge_copies(std::vector<LogEntry> logs, const Registry& registry) {
  std::vector<std::vector<LogEntry>> groups;
  std::map<std::string, std::size_t> by_id;
  for (LogEntry& log : logs) {
    const std::size_t group =
        log.game.id.empty() ? groups.size() : by_id.try_emplace(id_key(log.game.id), groups.size()).first->second;
    if (group == groups.size()) groups.emplace_back();
    groups[group].push_back(std::move(log));
  }
  std::vector<LogEntry> games;
  for (std::vector<LogEntry>& copies : groups) add_merged(std::move(copies), registry, games);
  return games;
}

std::optional<std::size_t> identity_of(const Game& game) {
  constexpr std::size_t fewest_telling_moves = 10;
  if (game.id.empty() && game.moves.size() < fewest_telling_moves) return std::nullopt;
  return std::hash<std::string>()(game.id.empty() ? fingerprint(game)
                                                  : id_key(game.id) + outline_of(game) + to_string(game.rules));
}

}  // namespace qalaa
