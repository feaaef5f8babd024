#include "replay/service/report/game_account.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <unordered_map>

#include "replay/service/report/labels.h"
#include "replay/formats/text/tokens.h"
#include "replay/tournament/cup_sentences.h"
#include "replay/views/move_sentences.h"
#include "replay/views/safe_text.h"

namespace qalaa {
namespace {

// From the seating, the log, or an id such as "r2-t1".
std::string round_of(const Game& game, const Cup& cup) {
  if (const SeatedTable* table = cup.folder() == nullptr ? nullptr : cup.folder()->table(game.id))
    return std::to_string(table->round);
  if (!game.round.empty()) return printable(game.round);
  const std::string key = folded_key(game.id);
  const std::size_t end = key.find_first_not_of("0123456789", 1);
  return key.starts_with('r') && end > 1 && end < key.size() && key[end] == 't' ? key.substr(1, end - 1) : "";
}

class Accountant {
 public:
  Accountant(const Cup& cup, Audience audience, const Texts& texts, ReplayData& replays)
      : cup_(cup), audience_(audience), texts_(texts), replays_(replays) {}

  std::vector<GameAccount> run() {
    std::vector<GameAccount> accounts;
    for (const Bout& bout : cup_.bouts()) accounts.push_back({&bout});
    // Where a log that is set aside shares an id with a game, the plain link is the game's.
    for (const bool set_aside : {false, true}) {
      for (GameAccount& account : accounts) {
        const Status status = account.bout->status;
        if ((status == Status::Void || status == Status::Unreadable) == set_aside) give_anchor(account);
      }
    }
    for (GameAccount& account : accounts) fill(*account.bout, account);
    return accounts;
  }

 private:
  void give_anchor(GameAccount& account) {
    std::set<std::string> seen;
    for (Bout::Log& log : account.bout->logs()) {
      if (!log.fingerprint.empty() && seen.insert(log.fingerprint).second)
        account.fingerprints.push_back(std::move(log.fingerprint));
    }
    std::string name = printable(account.bout->id());
    if (name.empty()) name = account.fingerprints.empty() ? "unread" : account.fingerprints.front();
    for (std::size_t uses = ++anchor_uses_[name]; uses > 1; uses = ++anchor_uses_[name])
      name += fmt::format("~{}", uses);
    account.anchor = percent_encoded(name);
  }

  void fill(const Bout& bout, GameAccount& account) {
    LogEntry entry = bout.entry();
    account.title = title_for(entry);
    account.round = round_of(entry.game, cup_);
    const bool unverified = bout.status == Status::Counted && bout.unverified;
    account.status = texts_.phrase("page.status", unverified ? "unverified" : code_of(bout.status)).text;
    for (Seat& seat : entry.game.seats) add_seat(bout, entry, seat, account);
    const GameTexts words(texts_.language(), entry.game);
    add_rulings(bout, words, account);
    account.outcome = outcome_of(bout, words);
    if (entry.readable() && !entry.file.empty()) add_replay(ShownGame(entry, audience_, texts_.language()), account);
    if (is_pending(bout.status) && audience_ == Audience::Arbiter) add_problems(bout, entry, account);
  }

  std::string title_for(const LogEntry& entry) {
    if (!entry.game.id.empty()) return printable(entry.game.id);
    if (audience_ == Audience::Arbiter) return printable(fmt::format("{}@{}", entry.file, entry.index));
    return texts_.say("page.game-with-no-id"_msg, {{"number", ++games_with_no_id_}});
  }

  // Gives the seat its player's name as the standings spell it.
  void add_seat(const Bout& bout, const LogEntry& entry, Seat& seat, GameAccount& account) const {
    if (!entry.readable() && seat.name.empty()) return;
    const Standing* row = cup_.row_of(bout, seat.colour);
    if (row == nullptr && !seat.name.empty()) {
      if (const std::optional<std::size_t> player = cup_.roster().player_named(seat.name)) row = &cup_.row_of(*player);
    }
    if (row != nullptr && !seat.name.empty()) seat.name = cup_.name_of(*row);

    SeatAccount& shown = account.seats.emplace_back(SeatAccount{seat.colour, printable(seat.name)});
    if (seat.name.empty()) shown.name = GameTexts(texts_.language(), entry.game).word(seat.colour).text;
    if (row != nullptr) shown.row = static_cast<std::size_t>(row - cup_.table().data());
    shown.won = bout.status == Status::Counted && bout.winners.contains(seat.colour);
    shown.forfeited = bout.forfeited.contains(seat.colour);
    constexpr std::array scoreless{Status::Void, Status::Unreadable, Status::Conflict, Status::Missing};
    if (std::ranges::count(scoreless, bout.status) > 0) return;
    const std::optional<int>& score = bout.scores[seat.colour];
    shown.score = score ? std::to_string(*score) : texts_.say("card.unseen"_msg);
  }

  void add_rulings(const Bout& bout, const GameTexts& words, GameAccount& account) const {
    for (const Decision* decision : bout.decisions()) {
      account.rulings.push_back(
          texts_.say("decision.shown"_msg, {{"decision", Phrase{decision_line(*decision, audience_, texts_)}}}));
    }
    if (bout.status == Status::Conflict) {
      account.rulings.push_back(texts_.say(bout.parts_at() > 0 ? "page.conflict"_msg : "page.conflict-in-set-up"_msg,
                                           {{"move", bout.parts_at()}}));
    }
    if (bout.status == Status::Counted && bout.unverified) account.rulings.push_back(texts_.say("page.unverified"_msg));
    if (bout.status == Status::Unreadable) return;
    const Game& game = words.game();
    if (game.rules != Rules{})
      account.rulings.push_back(texts_.say("page.rules"_msg, {{"rules", rules_phrase(game.rules, texts_)}}));
    if (game.rules.has(Option::Teams)) {
      const auto team = [&](std::size_t first) {
        return words.all_of({words.player(game.seats[first].colour), words.player(game.seats[first + 2].colour)});
      };
      account.rulings.push_back(texts_.say("page.teams"_msg, {{"one", team(0)}, {"other", team(1)}}));
    }
  }

  static std::string outcome_of(const Bout& bout, const GameTexts& words) {
    if (bout.status == Status::Void) return words.say("page.outcome.void"_msg);
    if (bout.status != Status::Counted) return words.say("page.outcome.pending"_msg);
    Scores scores;
    for (const Colour player : words.game().players()) scores[player].push_back(*bout.scores[player]);
    const auto naming = [&words](ColourSet players, MessageId id) {
      return players.empty() ? "" : words.say(id, {{"players", words.all_of(words.players(players))}});
    };
    return sentences({words.say("page.outcome.counted"_msg, {{"scores", words.scores(scores)}}),
                      naming(bout.winners, "page.outcome.won"_msg),
                      naming(bout.forfeited, "page.outcome.forfeited"_msg)});
  }

  void add_replay(const ShownGame& shown, GameAccount& account) {
    replays_.add(shown, account.anchor);
    account.moves = shown.moves_text();
    account.has_replay = !shown.game().moves.empty();
    // Nobody knows which of two logs is true, so the list blames nobody for either.
    if (account.bout->status == Status::Conflict) return;
    const std::span<const ShownFinding> all = shown.findings();
    const std::span<const ShownFinding> listed = all.first(std::min(GameAccount::most_findings, all.size()));
    account.findings.assign(listed.begin(), listed.end());
    account.more_findings = all.size() - listed.size();
  }

  void add_problems(const Bout& bout, const LogEntry& entry, GameAccount& account) const {
    for (const Problem& error :
         std::span(entry.errors).first(std::min(GameAccount::most_findings, entry.errors.size())))
      account.problems.push_back(problem_in(entry, error, texts_).text);
    if (entry.readable() && bout.status != Status::Illegal)
      account.problems.push_back(pending_text(bout, cup_, texts_.language()));
    account.settling_lines = settling_lines(bout, cup_, texts_);
  }

  const Cup& cup_;
  Audience audience_;
  const Texts& texts_;
  ReplayData& replays_;
  std::unordered_map<std::string, std::size_t> anchor_uses_;
  std::size_t games_with_no_id_ = 0;
};

}  // namespace

std::vector<GameAccount> accounts_of(const Cup& cup, Audience audience, const Texts& texts, ReplayData& replays) {
  std::multimap<std::tuple<bool, std::string, std::string>, GameAccount> in_order;
  for (GameAccount& account : Accountant(cup, audience, texts, replays).run()) {
    std::tuple key(account.round.empty(), natural_key(account.round), natural_key(account.title));
    in_order.emplace(std::move(key), std::move(account));
  }
  std::vector<GameAccount> accounts;
  accounts.reserve(in_order.size());
  for (auto& [key, account] : in_order) accounts.push_back(std::move(account));
  return accounts;
}

std::string decision_line(const Decision& decision, Audience audience, const Texts& texts) {
  const bool names_a_log = decision.game.find('@') != std::string::npos;
  if (audience == Audience::Arbiter || (!names_a_log && decision.move.empty())) return decision_text(decision, texts);
  const bool names_a_move = !decision.move.empty() || decision.type == Decision::Type::Strike;
  Decision shortened = decision;
  shortened.text =
      sentences({verb_for(decision.type, texts.language()), names_a_log ? texts.say("page.one-log"_msg) : decision.game,
                 decision.player, names_a_move ? std::to_string(decision.number) : ""});
  return decision_text(shortened, texts);
}

}  // namespace qalaa
