#include "replay/tournament/gathering.h"

#include <algorithm>
#include <set>

#include "replay/tournament/copies.h"

namespace qalaa {
namespace {

constexpr std::size_t most_lookalikes = 16;

bool stands_alone(const Bout& bout) { return bout.status == Status::Void || bout.status == Status::Unreadable; }

bool labels_agree(std::string_view one, std::string_view other) {
  return one.empty() || other.empty() || name_key(one) == name_key(other);
}

}  // namespace

void Gathering::add(Bout log) {
  // A log that is void or unreadable neither spoils a sound copy nor hides behind one.
  if (stands_alone(log)) {
    bouts_.push_back(std::move(log));
    return;
  }
  std::string key = name_key(log.id());
  const auto named = by_id_.find(key);
  Bout* bout = named == by_id_.end() ? lookalike_of(log) : named->second;
  if (bout != nullptr) {
    bout->join(log, decisions_);
  } else {
    bout = &bouts_.emplace_back(std::move(log));
    if (by_outline_.count(bout->outline()) == most_lookalikes) {
      const auto [first, end] = by_outline_.equal_range(bout->outline());
      by_outline_.erase(std::next(first, std::distance(first, end) - 1));
    }
    if (bout->outline() != 0) by_outline_.emplace(bout->outline(), bout);
  }
  if (!key.empty()) by_id_.emplace(std::move(key), bout);
}

Bout* Gathering::lookalike_of(const Bout& log) {
  const auto [first, end] = by_outline_.equal_range(log.outline());
  for (auto found = first; found != end; ++found) {
    if (!labels_agree(log.id(), found->second->id())) continue;
    const Game game = log.entry().game;
    const Game other = found->second->entry().game;
    if (labels_agree(game.round, other.round) && labels_agree(game.table, other.table) &&
        !first_disagreement(other, game, decisions_))
      return found->second;
  }
  return nullptr;
}

void Gathering::add_missing_tables(Keep keep) {
  if (decisions_.folder() == nullptr) return;
  std::set<std::pair<std::string, Status>> set_aside;
  for (const Bout& bout : bouts_) {
    if (stands_alone(bout)) set_aside.emplace(bout.id(), bout.status);
  }
  for (const Round& round : decisions_.folder()->rounds()) {
    for (const SeatedTable& table : round.tables) {
      if (by_id_.contains(name_key(table.id)) || set_aside.contains({table.id, Status::Unreadable})) continue;
      // To void its only log leaves a table missing, unless the game itself is void.
      Bout missing(decisions_.unlogged(table), decisions_, keep, last());
      if (!set_aside.contains({table.id, missing.status})) bouts_.push_back(std::move(missing));
    }
  }
}

std::deque<Bout> Gathering::finish() && {
  for (Bout& bout : bouts_) bout.shares_id = bout.status == Status::Unreadable && by_id_.contains(name_key(bout.id()));
  by_id_ = decltype(by_id_)();
  by_outline_ = decltype(by_outline_)();
  return std::move(bouts_);
}

}  // namespace qalaa
