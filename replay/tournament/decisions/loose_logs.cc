#include "replay/tournament/decisions/loose_logs.h"

#include <algorithm>

#include "replay/core/list_of.h"
#include "replay/core/unicode.h"

namespace qalaa {

void LooseLogs::decide(LogEntry& entry) {
  constexpr std::size_t most_ids_suggested = 10'000;
  if (registry_.decisions.all().empty()) return;
  note_players(entry.game);
  if (some_ids_.size() < most_ids_suggested && !entry.game.id.empty()) some_ids_.push_back(entry.game.id);
  std::vector<const Decision*> named = registry_.naming(entry);
  for (StaleDecision& stale : carry_out(named, entry, registry_)) {
    std::erase(named, stale.decision);
    // A record that has changed leaves its game pending, which is no mistake in the file.
    const bool has_changed = stale.problem.kind == ProblemKind::Conflict;
    if (has_changed) entry.warnings.push_back(stale_warning(*stale.decision));
    met_.try_emplace(stale.decision->serial, has_changed ? std::nullopt : std::optional(stale.problem));
  }
  for (const Decision* decision : named) met_[decision->serial].reset();
}

void LooseLogs::note_players(const Game& game) {
  const Decisions& decisions = registry_.decisions;
  for (const Seat& seat : game.seats) {
    const std::string key = name_key(seat.name);
    if (!key.empty()) names_.try_emplace(key, seat.name);
    const auto link = decisions.links().find(key);
    const auto is_same = [&](const Seat& other) {
      return name_key(other.name) != key && decisions.player_key(other.name) == link->second.to;
    };
    if (link != decisions.links().end() && std::ranges::any_of(game.seats, is_same))
      met_.try_emplace(link->second.serial, Problem{"decision.alias-at-one-table"_msg, {{"game", game.id}}});
  }
}

std::vector<Problem> LooseLogs::mistakes() const {
  // Looking for the nearest name is slow, and a file with this many unknown ones has some other cause.
  constexpr std::size_t most_suggestions = 20;
  std::vector<Problem> problems;
  const auto names = list_of(names_, [](const auto& keyed) { return keyed.second; });
  const auto unknown = [&](MessageId id, const std::string& word, std::span<const std::string> known) {
    const std::optional<std::string> near = problems.size() < most_suggestions ? nearest(word, known) : std::nullopt;
    return near ? Problem{id, {{"name", word}, {"nearest", *near}}} : Problem{"decision.unknown"_msg, {{"name", word}}};
  };
  const auto mistake_in = [&](const Decision& decision) -> std::optional<Problem> {
    if (const auto met = met_.find(decision.serial); met != met_.end()) return met->second;
    if (!decision.game.empty()) return unknown("decision.unknown-game"_msg, decision.game, some_ids_);
    if (decision.type == Decision::Type::Swap) return Problem{"decision.needs-a-folder"_msg};
    for (const std::string& name : {decision.player, decision.type == Decision::Type::Alias ? decision.same_as : ""}) {
      const bool is_new_name = !registry_.decisions.new_name(name).empty() && decision.same_as.empty();
      if (!name.empty() && !names_.contains(name_key(name)) && !is_new_name)
        return unknown("decision.unknown-player"_msg, name, names);
    }
    return std::nullopt;
  };
  for (const Decision& decision : registry_.decisions.all()) {
    if (const std::optional<Problem> mistake = mistake_in(decision))
      problems.push_back(registry_.decisions.problem_at(decision, *mistake));
  }
  return problems;
}

}  // namespace qalaa
