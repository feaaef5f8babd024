#include "replay/tournament/games/gathering.h"

#include <algorithm>
#include <map>
#include <set>

#include "replay/tournament/games/copies.h"

namespace qalaa {
namespace {

// Logs by a hash of something that they may share. Sorting these takes far less memory than a map of the things.
using Hashed = std::vector<std::pair<std::size_t, std::size_t>>;

bool look_alike(const Game& one, const Game& other, const Registry& registry) {
  const auto agree = [&](std::string Game::* label) {
    return (one.*label).empty() || (other.*label).empty() || id_key(one.*label) == id_key(other.*label);
  };
  return agree(&Game::round) && agree(&Game::table) && !first_disagreement(one, other, registry);
}

class Gatherer {
 public:
  Gatherer(Games logs, const Registry& registry, Keep keep)
      : games_(std::move(logs)), registry_(registry), keep_(keep) {}

  Games run(bool every_table) && {
    set_logs_aside();
    join_by_id();
    join_lookalikes();
    std::size_t kept = 0;
    for (std::size_t first = 0; first < games_.size(); ++first) {
      if (joined_.contains(first)) continue;
      decide(first);
      if (kept != first) games_[kept] = std::move(games_[first]);
      ++kept;
    }
    games_.erase(games_.begin() + static_cast<std::ptrdiff_t>(kept), games_.end());
    if (every_table) add_games_without_logs();
    return std::move(games_);
  }

 private:
  void set_logs_aside() {
    std::set<const Decision*> found;
    const bool some_are_sought = !registry_.decisions.seeking_their_log().empty();
    for (std::size_t place = 0; place < games_.size(); ++place) {
      TournamentGame& log = games_[place];
      const std::vector<const Decision*> named = registry_.decisions.naming_log(log.file(), log.index());
      if (named.empty() && !some_are_sought) continue;
      const std::vector<const Decision*> moving = registry_.moving(log.entry());
      if (std::ranges::count(moving, Decision::Type::Void, &Decision::type) > 0) log.status = Status::Void;
      found.insert(moving.begin(), moving.end());
      TournamentGame::Sources sources{.decisions = moving};
      for (const Decision* decision : named) {
        if (!moves_a_log(*decision)) {
          sources.decisions.push_back(decision);
        } else {
          sources.stale.push_back({decision, {"decision.record-changed"_msg}});
        }
      }
      if (!sources.decisions.empty() || !sources.stale.empty()) of_log_[place] = std::move(sources);
    }
    // A decision that found its log is not stale, even if it is another file: two may have exchanged their names.
    for (auto& [place, sources] : of_log_)
      std::erase_if(sources.stale, [&found](const StaleDecision& one) { return found.contains(one.decision); });
  }

  void join_by_id() {
    Hashed ids;
    for (std::size_t place = 0; place < games_.size(); ++place) {
      const std::string_view id = games_[place].id();
      if (!id.empty()) ids.emplace_back(std::hash<std::string>()(id_key(id)), place);
    }
    std::ranges::sort(ids);
    for (auto first = ids.begin(), end = first; first != ids.end(); first = end) {
      end = std::find_if(first, ids.end(), [first](const auto& other) { return other.first != first->first; });
      if (end - first == 1) continue;
      std::map<std::string, std::vector<std::size_t>> by_key;
      for (const auto& [hash, place] : std::span(first, end)) by_key[id_key(games_[place].id())].push_back(place);
      for (const auto& [key, places] : by_key) join_one_game(places);
    }
  }

  // An unreadable log stays a pending game of its own, unless a `void` or a `result` overrules all logs of that id.
  void join_one_game(std::vector<std::size_t> places) {
    const std::vector<const Decision*> named = registry_.decisions.naming_game(games_[places[0]].id());
    const bool is_overruled = std::ranges::any_of(named, [](const Decision* decision) {
      return decision->type == Decision::Type::Void || decision->type == Decision::Type::Outcome;
    });
    const auto is_unreadable = [this](std::size_t place) { return games_[place].status == Status::Unreadable; };
    if (!is_overruled && !std::ranges::all_of(places, is_unreadable)) {
      for (const std::size_t place : places) games_[place].shares_id = is_unreadable(place);
    }
    if (!is_overruled) std::erase_if(places, is_unreadable);
    for (std::size_t copy = 1; copy < places.size(); ++copy) join(places[0], places[copy]);
  }

  void join_lookalikes() {
    constexpr std::ptrdiff_t most_tried = 16;
    const auto lacks_id = [](const TournamentGame& log) { return is_sound(log.status) && log.id().empty(); };
    if (std::ranges::none_of(games_, lacks_id)) return;
    Hashed outlines;
    for (std::size_t place = 0; place < games_.size(); ++place) {
      const std::size_t outline = is_sound(games_[place].status) ? outline_hash(games_[place].packed().unpacked()) : 0;
      if (outline != 0) outlines.emplace_back(outline, place);
    }
    // Logs with an id come first, so that one without joins them.
    std::ranges::sort(outlines, {}, [this](const auto& one) {
      return std::tuple(one.first, games_[one.second].id().empty(), games_[one.second].packed().bytes());
    });
    for (auto log = outlines.begin(); log != outlines.end(); ++log) {
      if (!games_[log->second].id().empty()) continue;
      const auto alike = std::find_if(log - std::min(most_tried, log - outlines.begin()), log, [&](const auto& other) {
        return other.first == log->first &&
               look_alike(games_[other.second].packed().unpacked(), games_[log->second].packed().unpacked(), registry_);
      });
      if (alike != log) join(joined_.contains(alike->second) ? joined_[alike->second] : alike->second, log->second);
    }
  }

  void join(std::size_t first, std::size_t copy) {
    joined_[copy] = first;
    sources_[first].logs.push_back(games_[copy]);
    take_decisions_of(copy, sources_[first]);
  }

  void take_decisions_of(std::size_t log, TournamentGame::Sources& sources) {
    const auto own = of_log_.find(log);
    if (own == of_log_.end()) return;
    sources.decisions = joined(std::move(sources.decisions), own->second.decisions);
    std::ranges::copy(own->second.stale, std::back_inserter(sources.stale));
  }

  void decide(std::size_t first) {
    TournamentGame& game = games_[first];
    auto found = sources_.extract(first);
    TournamentGame::Sources sources = found ? std::move(found.mapped()) : TournamentGame::Sources();
    take_decisions_of(first, sources);
    if (!game.shares_id)
      sources.decisions = joined(std::move(sources.decisions), registry_.decisions.naming_game(game.id()));
    if (sources.logs.empty() && sources.decisions.empty() && sources.stale.empty()) return;
    sources.logs.insert(sources.logs.begin(), game);
    const std::string id(game.id());
    const bool shares_id = game.shares_id;
    game = decided_game(id, std::move(sources), registry_, keep_);
    game.shares_id = shares_id;
  }

  void add_games_without_logs() {
    std::set<std::string> keys;
    std::set<const Decision*> placed;
    for (const TournamentGame& game : games_) {
      keys.insert(id_key(game.id()));
      for (const Decision* decision : game.all_decisions()) placed.insert(decision);
    }
    const auto add = [&](const std::string& id) {
      if (keys.insert(id_key(id)).second)
        games_.push_back(decided_game(id, {.decisions = registry_.decisions.naming_game(id)}, registry_, keep_));
    };
    for (const Round& round : registry_.draw->rounds()) {
      for (const SeatedTable& table : round.tables) add(table.id);
    }
    for (const Decision& decision : registry_.decisions.all()) {
      if (!decision.game.empty() && !moves_a_log(decision) && !placed.contains(&decision)) add(decision.game);
    }
  }

  Games games_;
  const Registry& registry_;
  Keep keep_;
  // These three are by a log's place. Few logs are in any of them.
  std::map<std::size_t, TournamentGame::Sources> of_log_;   // The decisions that name that very log.
  std::map<std::size_t, TournamentGame::Sources> sources_;  // The other logs of the game that it is the first of.
  std::map<std::size_t, std::size_t> joined_;               // The first log of its game.
};

}  // namespace

Games gather(Games logs, const Registry& registry, Keep keep, bool every_table) {
  return Gatherer(std::move(logs), registry, keep).run(every_table && registry.draw);
}

}  // namespace qalaa
