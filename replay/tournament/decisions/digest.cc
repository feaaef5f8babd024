#include "replay/tournament/decisions/digest.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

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
  std::vector<std::string> answers{""};  // To the truces so far, whether they are written down or implied.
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
  chain.answers.resize(chain.at.size());
  for (const KeyMove& truce : key_moves) {
    if (truce.answer) chain.answers[truce.answered_at] = code_of(truce.answer->first);
  }
  for (std::size_t number = 1; number < chain.answers.size(); ++number) {
    std::string& answers = chain.answers[number];
    answers = answers.empty() ? chain.answers[number - 1] : blake2b(chain.answers[number - 1] + answers, 16);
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

std::string seat_digest(const Seat& seat, std::string key) {
  // The format of a stored digest has no such marks.
  std::erase(key, initial_mark);
  return hex_digest(fmt::format("{} {}", code_of(seat.colour), key), seat_digits);
}

std::vector<std::string> seat_digests_in(const RecordDigest& digest) {
  std::vector<std::string> seats;
  for (std::size_t at = 0; !digest.details.empty() && at < digest.details[0].size(); at += seat_digits)
    seats.push_back(digest.details[0].substr(at, seat_digits));
  return seats;
}

// By any name that its player goes by, since an alias or a new name changes no record.
bool is_of_seat(const std::string& digest, const Seat& seat, const Draw& draw) {
  const std::optional<std::size_t> player = draw.player_named(seat.name);
  return std::ranges::any_of(player ? draw.keys_of(*player) : std::vector{name_key(seat.name)},
                             [&](const std::string& key) { return digest == seat_digest(seat, key); });
}

bool has_same_players(const RecordDigest& digest, const Game& game, const Draw& draw) {
  const auto fits = [&draw](const std::string& one, const Seat& seat) { return is_of_seat(one, seat, draw); };
  return std::ranges::equal(seat_digests_in(digest), game.seats, fits);
}

// A `void` covers a heading too, since another table may have the same few moves.
RecordDigest digest_under(const std::string& heading, const Decision& decision, const LogEntry& log) {
  const bool voids = decision.type == Type::Void;
  std::string key;
  for (const Problem& error : log.errors) key += fmt::format("{} {};", error.place.line, error.place.text);
  if (!log.readable()) return {voids ? hex_digest(key + heading, record_digits) : ""};
  for (const LoggedMove& logged : log.game.moves)
    key += move_key(logged.move, true) + std::to_string(logged.move.slot ? number_of(*logged.move.slot) : 0);
  for (const Claim& claim : log.game.result) key += fmt::format("{} {};", code_of(claim.player), claim.points);
  if (key.empty()) return {};
  return {hex_digest(voids ? key + heading : key, record_digits), {hex_digest(deal_key(log.game), record_digits)}};
}

// Stored folders have voids that were made on this, in place of the log's own heading.
std::string seated_heading(const LogEntry& log, const Registry& registry) {
  if (!log.readable()) return log.game.id;
  std::string heading = id_key(log.game.id);
  for (const Seat& seat : log.game.seats) heading += seat_digest(seat, registry.player_key(seat.name));
  return heading;
}

}  // namespace

RecordDigest digest_in(std::string_view word) {
  if (word.find_first_not_of("0123456789abcdef-") != std::string_view::npos) return {};
  RecordDigest digest{std::string(word.substr(0, word.find('-')))};
  for (std::size_t dash = word.find('-'); dash != std::string_view::npos; dash = word.find('-', dash + 1))
    digest.details.emplace_back(word.substr(dash + 1, word.find('-', dash + 1) - dash - 1));
  return digest.main.size() < record_digits ? RecordDigest() : digest;
}

std::string to_string(const RecordDigest& digest) {
  std::string word = digest.main;
  for (const std::string& detail : digest.details) word += "-" + detail;
  return word;
}

bool names_a_move(const Decision& decision) {
  return decision.type == Type::Strike || decision.type == Type::Replace || decision.type == Type::Insert;
}

std::uint32_t own_heading(const LogEntry& log) {
  if (log.own_heading != 0) return log.own_heading;
  std::string key = fmt::format("{};{};{};", id_key(log.game.id), id_key(log.game.round), id_key(log.game.table));
  for (const Seat& seat : log.game.seats) {
    if (!seat.name.empty() && !log.has_borrowed_seats) key += seat_digest(seat, name_key(seat.name));
  }
  return static_cast<std::uint32_t>(std::strtoul(hex_digest(key, 8).c_str(), nullptr, 16));
}

RecordDigest log_digest(const Decision& decision, const LogEntry& log) {
  return digest_under(std::to_string(own_heading(log)), decision, log);
}

bool was_made_on(const Decision& decision, const LogEntry& log, bool is_named, const Registry& registry) {
  const RecordDigest& stored = decision.digest;
  if (stored.empty()) return true;
  RecordDigest digest = log_digest(decision, log);
  if (digest.main != stored.main) digest = digest_under(seated_heading(log, registry), decision, log);
  if (is_named || digest.main != stored.main) return digest.main == stored.main;
  // All files of which nothing can be read have one digest.
  const auto quotes_log = [](const Problem& error) { return !error.place.text.empty(); };
  return (stored.details.empty() || stored.details == digest.details) &&
         (log.readable() || !log.game.id.empty() || std::ranges::any_of(log.errors, quotes_log));
}

std::string play_digest(const Game& game) {
  return hex_digest(fingerprint(Game{.moves = game.moves, .result = game.result}), record_digits);
}

RecordDigest void_digest(std::span<const Game> logs) {
  RecordDigest digest{play_digest({})};
  for (const Game& log : logs) digest.details.push_back(play_digest(log));
  return digest;
}

bool came_after(const Decision& voiding, const Game& log) {
  const bool has_play = !log.moves.empty() || !log.result.empty();
  return has_play && !voiding.digest.empty() && std::ranges::count(voiding.digest.details, play_digest(log)) == 0;
}

bool keeps_its_player(const Decision& decision, const Game& game, const Registry& registry) {
  const std::optional<Colour> colour = registry.seat_of(decision.player, game);
  if (!colour || decision.digest.empty() || !registry.draw || registry.draw->player_named(decision.player)) return true;
  const auto fits = [&](const std::string& digest) { return is_of_seat(digest, game.seat(*colour), *registry.draw); };
  return std::ranges::any_of(seat_digests_in(decision.digest), fits);
}

RecordDigest record_digest(const Decision& decision, const Game& recorded, const Registry& registry) {
  const bool is_whole = decision.type == Type::Accept || decision.type == Type::Score || decision.type == Type::Forfeit;
  if (!is_whole && !names_a_move(decision)) return {};
  const Chain chain = chain_of(recorded);
  const auto number = static_cast<std::size_t>(decision.number);
  std::string key = chain.after.back() + (is_whole ? outcome_key(recorded, chain) : "end" + chain.answers.back());
  if (!is_whole && number < chain.at.size()) key = chain.at[number] + chain.answers[number];
  std::string seats;
  for (const Seat& seat : recorded.seats) seats += seat_digest(seat, registry.player_key(seat.name));
  return {hex_digest(key, record_digits), {seats}};
}

std::optional<std::size_t> locate(const Decision& decision, const Game& recorded, const Registry& registry) {
  const auto written = static_cast<std::size_t>(decision.number);
  if (decision.digest.empty() || moves_a_log(decision)) return written;
  if (registry.draw && !has_same_players(decision.digest, recorded, *registry.draw)) return std::nullopt;

  // A forfeit hides nothing in a game that would count without it.
  if (decision.type == Type::Forfeit && judge(recorded, recorded.rules).verdict == Verdict::Legal) return written;
  const Chain chain = chain_of(recorded);
  const auto is_it = [&](const std::string& key) { return decision.digest.main == hex_digest(key, record_digits); };
  if (!names_a_move(decision)) {
    // The record may have grown since, as long as that changed no finding or score.
    const std::string outcome = outcome_key(recorded, chain);
    const auto was_whole = [&](const std::string& moves) { return is_it(moves + outcome); };
    return std::ranges::any_of(chain.after, was_whole) ? std::optional(written) : std::nullopt;
  }
  // Stored folders have digests that leave the answers out.
  const auto is_after = [&](const std::string& key, std::size_t number) {
    return is_it(key + chain.answers[number]) || is_it(key);
  };
  const auto fits = [&](std::size_t number) {
    return (number < chain.at.size() && is_after(chain.at[number], number)) ||
           (decision.type == Type::Insert && is_after(chain.after[number - 1] + "end", number - 1));
  };
  if (written <= chain.at.size() && fits(written)) return written;
  for (std::size_t number = chain.at.size(); number > 0; --number) {
    if (fits(number)) return number;
  }
  return std::nullopt;
}

}  // namespace qalaa
