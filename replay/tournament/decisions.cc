#include "replay/tournament/decisions.h"

#include <algorithm>

#include "replay/core/unicode.h"
#include "replay/notation/draft.h"

namespace qalaa {
namespace {

using Type = Decision::Type;

constexpr std::size_t most_ids_suggested = 10'000;

}  // namespace

std::string name_key(std::string_view name) {
  const std::string key = folded_key(name);
  return key.empty() ? std::string(name) : key;
}

std::string id_key(std::string_view id) { return read_value(id, Tidying::Label).text; }

Decisions::Decisions(std::string path, const std::vector<LogFile>& logs) : path_(std::move(path)) {
  try {
    decisions_ = read_decisions(Input::open(path_), problems_);
  } catch (const Failure& failure) {
    throw failure.in_file(path_);
  }
  for (Problem& problem : problems_) problem.file = path_;
  for (std::size_t index = 0; index < decisions_.size(); ++index) {
    if (!decisions_[index].game.empty()) add_reference(index, logs);
    if (decisions_[index].type == Type::Alias) add_alias(decisions_[index]);
  }
}

void Decisions::add_alias(const Decision& alias) {
  const std::string key = name_key(alias.player);
  // Saying again what is already so, in either direction, is no contradiction.
  if (player_key(alias.player) == player_key(alias.same_as)) return;
  const auto [earlier, added] = aliases_.emplace(key, &alias);
  if (!added) fail(alias, "decision.contradicts"_msg, {{"line", earlier->second->place.line}});
}

std::string Decisions::player_key(std::string_view name) const {
  std::string key = name_key(name);
  for (auto alias = aliases_.find(key); alias != aliases_.end(); alias = aliases_.find(key))
    key = name_key(alias->second->same_as);
  return key;
}

std::optional<Colour> Decisions::seat_of(const Decision& decision, const Game& game) const {
  if (decision.player.empty()) return std::nullopt;
  const std::string key = player_key(decision.player);
  const auto has_name = [&](const Seat& seat) { return !seat.name.empty() && player_key(seat.name) == key; };
  if (std::ranges::count_if(game.seats, has_name) == 1) return std::ranges::find_if(game.seats, has_name)->colour;
  try {
    return Draft(game).lexicon().seat_in(tokens_of(decision.player));
  } catch (const Failure&) {
    return std::nullopt;
  }
}

void Decisions::apply(LogEntry& entry) {
  if (some_ids_.size() < most_ids_suggested && !entry.game.id.empty()) some_ids_.push_back(entry.game.id);
  for (const Seat& seat : entry.game.seats) {
    if (!seat.name.empty()) names_seen_.try_emplace(name_key(seat.name), seat.name);
  }
  if (!aliases_.empty()) check_aliases(entry.game);
  for (const Decision* decision : naming(entry)) {
    applied_.insert(decision);
    apply(*decision, entry);
    entry.decisions.push_back(decision);
  }
}

// A file may be named by any end of its path that no other has, so that a decision outlasts a change of folder.
void Decisions::add_reference(std::size_t index, const std::vector<LogFile>& logs) {
  const Decision& decision = decisions_[index];
  const std::size_t at = std::min(decision.game.rfind('@'), decision.game.size());
  const std::string file = decision.game.substr(0, at);
  std::set<std::string> paths;
  for (const LogFile& log : logs) {
    if (at < decision.game.size() && log.path.ends_with("/" + file)) paths.insert(log.path);
  }
  if (std::ranges::count(logs, file, &LogFile::path) > 0) paths.clear();
  if (paths.size() > 1)
    fail(decision, "decision.which-file"_msg, {{"one", *paths.begin()}, {"other", *paths.rbegin()}});
  by_game_.emplace(id_key(paths.size() == 1 ? *paths.begin() + decision.game.substr(at) : decision.game), index);
}
std::vector<const Decision*> Decisions::naming(const LogEntry& entry) const {
  std::set<std::size_t> found;
  const auto add = [&](std::string_view reference) {
    const auto [first, last] = by_game_.equal_range(id_key(reference));
    std::for_each(first, last, [&found](const auto& named) { found.insert(named.second); });
  };
  add(entry.game.id);
  add(entry.file + "@" + std::to_string(entry.index));
  std::vector<const Decision*> decisions;
  decisions.reserve(found.size());
  for (const std::size_t index : found) decisions.push_back(&decisions_[index]);
  return decisions;
}

void Decisions::apply(const Decision& decision, LogEntry& entry) {
  Game& game = entry.game;
  const std::optional<Colour> seat = seat_of(decision, game);
  for (const Decision* earlier : entry.decisions) {
    // One log may be voided while its game is accepted from another.
    const bool voids_one = (decision.type == Type::Void) != (earlier->type == Type::Void) &&
                           id_key(earlier->game) == id_key(decision.game);
    const bool rescores = decision.type == Type::Score && earlier->type == Type::Score &&
                          earlier->number != decision.number && seat_of(*earlier, game) == seat;
    if (voids_one || rescores) fail(decision, "decision.contradicts"_msg, {{"line", earlier->place.line}});
  }
  const auto is_void = [](const Decision* other) { return other->type == Type::Void; };
  if (std::ranges::any_of(naming(entry), is_void)) return;
  if (!entry.readable()) {
    fail(decision, "decision.unreadable-game"_msg);
  } else if (!decision.player.empty() && !seat) {
    fail(decision, "decision.not-in-game"_msg, {{"player", decision.player}, {"game", decision.game}});
  } else if (decision.type == Type::Score) {
    game.awarded[seat.value_or(Colour{})] = static_cast<int>(decision.number);
  } else if (decision.type == Type::Strike && std::cmp_greater(decision.number, game.moves.size())) {
    fail(decision, "decision.no-such-move"_msg, {{"move", decision.number}, {"moves", game.moves.size()}});
  } else if (decision.type == Type::Strike) {
    game.moves[static_cast<std::size_t>(decision.number - 1)].struck = true;
  }
}

void Decisions::check_aliases(const Game& game) {
  for (const Seat& seat : game.seats) {
    const auto alias = aliases_.find(name_key(seat.name));
    if (alias == aliases_.end()) continue;
    const auto is_same = [&](const Seat& other) {
      return name_key(other.name) != alias->first && player_key(other.name) == player_key(seat.name);
    };
    if (std::ranges::any_of(game.seats, is_same))
      fail(*alias->second, "decision.alias-at-one-table"_msg, {{"game", game.id}});
  }
}

void Decisions::check_all_known() {
  std::vector<std::string> names;
  names.reserve(names_seen_.size());
  for (const auto& [key, name] : names_seen_) names.push_back(name);
  for (const Decision& decision : decisions_) {
    if (!decision.game.empty()) {
      if (!applied_.contains(&decision))
        fail(decision, "decision.unknown-game"_msg,
             {{"game", decision.game}, {"nearest", nearest(decision.game, some_ids_).value_or("-")}});
      continue;
    }
    for (const std::string& name : {decision.player, decision.same_as}) {
      if (!name.empty() && !names_seen_.contains(name_key(name)))
        fail(decision, "decision.unknown-player"_msg,
             {{"player", name}, {"nearest", nearest(name, names).value_or("-")}});
    }
  }
}

void Decisions::fail(const Decision& decision, MessageId id, Args args) {
  if (failed_.insert(&decision).second) problems_.push_back({id, std::move(args), decision.place, path_});
}

}  // namespace qalaa
