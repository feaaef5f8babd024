#include <algorithm>
#include <map>

#include "replay/formats/journal/fingerprint.h"
#include "replay/tournament/games/copies.h"
#include "replay/tournament/games/gathering.h"

namespace qalaa {
namespace {

using Type = Decision::Type;

// The one that says most comes first.
void order_logs(std::vector<TournamentGame>& logs) {
  if (logs.size() < 2) return;
  std::multimap<Fullness, TournamentGame, std::greater<>> ordered;
  for (const TournamentGame& log : logs)
    ordered.emplace(fullness_of(log.packed().unpacked(), is_sound(log.status)), log);
  logs.clear();
  for (auto& [key, log] : ordered) logs.push_back(std::move(log));
}

class Decider {
 public:
  Decider(const std::string& id, TournamentGame::Sources sources, const Registry& registry)
      : sources_(std::move(sources)), registry_(registry), table_(registry.draw ? registry.draw->table(id) : nullptr) {
    order_logs(sources_.logs);
    for (const TournamentGame& log : sources_.logs) {
      if (log.status != Status::Void) standing_.push_back(&log);
    }
    for (const Decision* decision : sources_.decisions) {
      if (!moves_a_log(*decision) || id_key(decision->game) == id_key(id)) on_game_.push_back(decision);
    }
    entry_.game.id = id;
  }

  TournamentGame run(Keep keep) && {
    const bool is_known = table_ != nullptr || !sources_.logs.empty();
    if (is_known) {
      merge_logs();
      if (!apply_result()) note_stale(carry_out(on_game_, entry_, registry_));
      compare_rivals();
    } else {
      for (const Decision* decision : on_game_)
        note_stale({{decision, {"decision.not-seated"_msg, {{"name", decision->game}}}}});
    }
    TournamentGame game(entry_, registry_, keep);
    if (table_ == nullptr && standing_.empty() && is_known) game.status = Status::Void;
    if (has_decision(entry_, Type::Void))
      std::erase_if(sources_.stale, [](const StaleDecision& one) { return moves_a_log(*one.decision); });
    if (!sources_.stale.empty() && entry_.readable()) game.status = Status::StaleDecision;
    if (sources_.rival != 0) game.status = Status::Conflict;
    if (game.status != Status::Counted) game.winners = {};
    game.set_sources(std::move(sources_));
    return game;
  }

 private:
  void merge_logs() {
    // A table whose logs were all set aside counts as having none.
    entry_ = standing_.empty() && table_ != nullptr ? seated_entry() : sources_.logs[0].entry();
    // Nobody has signed the logs put together.
    if (standing_.size() > 1 && entry_.readable()) entry_.recorded_fingerprint = recorded_fingerprint(entry_);
    for (std::size_t copy = 1; copy < standing_.size(); ++copy) {
      if (standing_[copy]->status == Status::Unreadable) continue;
      const Game game = standing_[copy]->entry().game;
      if (first_conflict(entry_.game, game, registry_)) {
        rivals_.push_back(standing_[copy]);
      } else {
        complete_from(game, entry_.game);
      }
    }
  }

  LogEntry seated_entry() const { return {.file = {}, .place = {}, .game = registry_.draw->starting_game(*table_)}; }

  // A result that gives listed names says who played: in the log's chairs if it has just those players, and otherwise
  // with each stand-in on a chair that is left.
  void seat_as_named(const Decision& result, const Game& logged) {
    const Draw& draw = *registry_.draw;
    std::vector<std::string> names;
    for (const auto& [name, points] : scores_in(result)) {
      if (const std::optional<std::size_t> player = draw.player_named(name)) names.push_back(draw.name_of(*player));
    }
    std::vector<Seat>& seats = entry_.game.seats;
    if (names.size() != seats.size()) return;
    if (std::ranges::is_permutation(names, logged.seats, {}, {}, &Seat::name)) {
      for (std::size_t place = 0; place < seats.size(); ++place)
        seats[place] = {logged.seats[place].colour, logged.seats[place].name};
    }
    for (const std::string& name : names) {
      const auto is_left = [&names](const Seat& seat) { return std::ranges::count(names, seat.name) == 0; };
      if (std::ranges::count(seats, name, &Seat::name) == 0) std::ranges::find_if(seats, is_left)->name = name;
    }
  }

  // The arbiter's last `result` takes the place of every log, and of what was decided about their moves.
  bool apply_result() {
    const auto last = std::ranges::find(on_game_.rbegin(), on_game_.rend(), Type::Outcome, &Decision::type);
    if (last == on_game_.rend()) return false;
    const Decision* result = *last;
    const Game logged = std::move(entry_.game);
    entry_ = table_ != nullptr ? seated_entry() : LogEntry{};
    if (table_ == nullptr) entry_.game = {logged.id, logged.seats, {}, {}, logged.rules, logged.event, logged.round};
    if (table_ != nullptr) seat_as_named(*result, logged);
    rivals_.clear();
    sources_.stale.clear();
    std::erase_if(on_game_, [result](const Decision* one) {
      const bool is_later_score = one->type == Type::Score && one->serial > result->serial;
      return one != result && one->type != Type::Forfeit && one->type != Type::Void && !is_later_score;
    });
    if (Result<std::vector<Claim>> claims = claims_of(*result, entry_.game, registry_)) {
      entry_.game.result = std::move(*claims);
    } else {
      std::erase(on_game_, result);
      note_stale({{result, claims.error()}});
    }
    note_stale(carry_out(on_game_, entry_, registry_, Digests::Trust));
    return true;
  }

  // A decision may mend the very thing that two logs differ in.
  void compare_rivals() {
    if (has_decision(entry_, Type::Void)) return;
    for (const TournamentGame* rival : rivals_) {
      LogEntry other = rival->entry();
      carry_out(entry_.decisions, other, registry_, Digests::Trust);
      const std::optional<std::size_t> place = first_conflict(entry_.game, other.game, registry_);
      if (!place) {
        complete_from(other.game, entry_.game);
        continue;
      }
      sources_.rival = static_cast<std::size_t>(rival - sources_.logs.data());
      sources_.parts_at = entry_.game.number_of(*place);
      return;
    }
  }

  void note_stale(std::vector<StaleDecision> stale) {
    for (StaleDecision& one : stale) {
      std::erase(sources_.decisions, one.decision);
      sources_.stale.push_back(std::move(one));
    }
  }

  TournamentGame::Sources sources_;
  const Registry& registry_;
  const SeatedTable* table_;
  std::vector<const TournamentGame*> standing_;  // The logs that were not set aside.
  std::vector<const TournamentGame*> rivals_;
  std::vector<const Decision*> on_game_;
  LogEntry entry_;
};

}  // namespace

TournamentGame decided_game(const std::string& id, TournamentGame::Sources sources, const Registry& registry,
                            Keep keep) {
  return Decider(id, std::move(sources), registry).run(keep);
}

}  // namespace qalaa
