#include "replay/tournament/decisions/digest.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/codes.h"
#include "replay/formats/codecs.h"
#include "replay/formats/journal/fingerprint.h"
#include "replay/formats/text/values.h"
#include "replay/tournament/games/appraisal.h"
#include "replay/tournament/games/copies.h"
#include "replay/verifier/judge.h"

namespace qalaa {
namespace {

using Type = Decision::Type;

constexpr std::size_t seat_digits = 4;
constexpr std::size_t record_digits = 12;

std::string move_key(const Move& move, bool with_card) {
  return fmt::format("{} {} {} {};", code_of(move.player), code_of(move.action),
                     move.castle ? code_of(*move.castle) : "", with_card && move.card ? code_of(*move.card) : "");
}

// The digests of a record up to each of its moves, and up to the gap after it. The first is of no move.
struct Chain {
  std::vector<std::string> at{""};
  std::vector<std::string> after{""};
};

// It leaves out all that one log of a game may write down and another may not.
Chain chain_of(const Game& game) {
  const std::vector<KeyMove> key_moves = key_moves_of(game);
  Chain chain;
  auto next = key_moves.begin();
  for (std::size_t number = 1; number <= game.moves.size(); ++number) {
    const bool is_key = next != key_moves.end() && next->number == number;
    const Move& move = is_key ? (next++)->move : game.moves[number - 1].move;
    const bool with_card = is_key && move.action != Action::Hit && move.action != Action::Salam;
    chain.at.push_back(blake2b(chain.after.back() + move_key(move, with_card), 16));
    chain.after.push_back(is_key ? chain.at.back() : chain.after.back());
  }
  return chain;
}

std::string outcome_key(const Game& game, const Chain& chain) {
  const Judgement judgement = judge(game, game.rules);
  std::string key;
  for (const Finding& finding : judgement.findings)
    key += fmt::format("{} {} {};", code_of(finding.fault), code_of(finding.player), chain.at[finding.move]);
  for (const Colour player : game.players())
    key += fmt::format("{} {};", code_of(player), recorded_score(player, game, judgement).value_or(-1));
  return key;
}

std::string deal_key(const Game& game) {
  std::string key;
  for (const Seat& seat : game.seats) {
    for (const RecordedCards cards : {RecordedCards(seat.hand), RecordedCards(seat.castle)}) {
      for (const std::optional<Card>& card : cards)
        key += fmt::format("{} {},", code_of(seat.colour), card ? code_of(*card) : "?");
    }
  }
  return key;
}

// Every name that a seat's player goes by, since an alias or a new name changes no record.
std::vector<std::string> seat_keys(const Seat& seat, const Draw& draw) {
  const std::optional<std::size_t> player = draw.player_named(seat.name);
  return player ? draw.keys_of(*player) : std::vector{name_key(seat.name)};
}

std::string seat_digest(const Seat& seat, std::string key) {
  // The format of a stored digest has no such marks.
  std::erase(key, initial_mark);
  return hex_digest(fmt::format("{} {}", code_of(seat.colour), key), seat_digits);
}

bool has_same_players(std::string_view digest, const Game& game, const Draw& draw) {
  for (const Seat& seat : game.seats) {
    const auto fits = [&](const std::string& key) { return digest.starts_with(seat_digest(seat, key)); };
    if (std::ranges::none_of(seat_keys(seat, draw), fits)) return false;
    digest.remove_prefix(seat_digits);
  }
  return digest.empty();
}

}  // namespace

bool is_digest(std::string_view word) {
  return word.size() >= record_digits && word.find_first_not_of("0123456789abcdef-") == std::string_view::npos;
}

bool names_a_move(const Decision& decision) {
  return decision.type == Type::Strike || decision.type == Type::Replace || decision.type == Type::Insert;
}

std::string log_digest(const Decision& decision, const LogEntry& log, const Registry& registry) {
  std::string key;
  for (const Problem& error : log.errors) key += fmt::format("{} {};", error.place.line, error.place.text);
  if (!log.readable()) return decision.type == Type::Void ? hex_digest(key + log.game.id, record_digits) : "";
  for (const LoggedMove& logged : log.game.moves)
    key += move_key(logged.move, true) + std::to_string(logged.move.slot ? number_of(*logged.move.slot) : 0);
  for (const Claim& claim : log.game.result) key += fmt::format("{} {};", code_of(claim.player), claim.points);
  if (key.empty()) return "";
  // Another table may have the same few moves. To refile a log changes its id and its seats.
  if (decision.type == Type::Void) {
    key += id_key(log.game.id);
    for (const Seat& seat : log.game.seats) key += seat_digest(seat, registry.player_key(seat.name));
  }
  return hex_digest(key, record_digits) + "-" + hex_digest(deal_key(log.game), record_digits);
}

bool was_made_on(const Decision& decision, const LogEntry& log, bool is_named, const Registry& registry) {
  if (decision.digest.empty()) return true;
  const std::string digest = log_digest(decision, log, registry);
  if (is_named) return digest.starts_with(decision.digest.substr(0, record_digits));
  // All files of which nothing can be read have one digest.
  const auto quotes_log = [](const Problem& error) { return !error.place.text.empty(); };
  return digest.starts_with(decision.digest) &&
         (log.readable() || !log.game.id.empty() || std::ranges::any_of(log.errors, quotes_log));
}

std::string play_digest(const Game& game) {
  return hex_digest(fingerprint(Game{.moves = game.moves, .result = game.result}), record_digits);
}

bool keeps_its_player(const Decision& decision, const Game& game, const Registry& registry) {
  const std::optional<Colour> colour = registry.seat_of(decision.player, game);
  if (!colour || decision.digest.empty() || !registry.draw || registry.draw->player_named(decision.player)) return true;
  const Seat& seat = game.seat(*colour);
  return std::ranges::any_of(seat_keys(seat, *registry.draw), [&](const std::string& key) {
    return decision.digest.find(seat_digest(seat, key), record_digits) != std::string::npos;
  });
}

std::string record_digest(const Decision& decision, const Game& recorded, const Registry& registry) {
  const bool is_whole = decision.type == Type::Accept || decision.type == Type::Score || decision.type == Type::Forfeit;
  if (!is_whole && !names_a_move(decision)) return "";
  const Chain chain = chain_of(recorded);
  const auto number = static_cast<std::size_t>(decision.number);
  std::string key = chain.after.back() + (is_whole ? outcome_key(recorded, chain) : "end");
  if (!is_whole && number < chain.at.size()) key = chain.at[number];
  std::string digest = hex_digest(key, record_digits) + "-";
  for (const Seat& seat : recorded.seats) digest += seat_digest(seat, registry.player_key(seat.name));
  return digest;
}

std::optional<std::size_t> locate(const Decision& decision, const Game& recorded, const Registry& registry) {
  const auto written = static_cast<std::size_t>(decision.number);
  if (decision.digest.empty() || moves_a_log(decision)) return written;
  const std::string_view players = std::string_view(decision.digest).substr(decision.digest.find('-') + 1);
  if (registry.draw && !has_same_players(players, recorded, *registry.draw)) return std::nullopt;

  // A forfeit hides nothing in a game that would count without it.
  if (decision.type == Type::Forfeit && judge(recorded, recorded.rules).verdict == Verdict::Legal) return written;
  const Chain chain = chain_of(recorded);
  const auto is_it = [&](const std::string& key) {
    return decision.digest.starts_with(hex_digest(key, record_digits));
  };
  if (!names_a_move(decision)) {
    // The record may have grown since, as long as that changed no finding or score.
    const std::string outcome = outcome_key(recorded, chain);
    const auto was_whole = [&](const std::string& moves) { return is_it(moves + outcome); };
    return std::ranges::any_of(chain.after, was_whole) ? std::optional(written) : std::nullopt;
  }
  const auto fits = [&](std::size_t number) {
    return (number < chain.at.size() && is_it(chain.at[number])) ||
           (decision.type == Type::Insert && is_it(chain.after[number - 1] + "end"));
  };
  if (written <= chain.at.size() && fits(written)) return written;
  for (std::size_t number = chain.at.size(); number > 0; --number) {
    if (fits(number)) return number;
  }
  return std::nullopt;
}

}  // namespace qalaa
