#include "replay/tournament/draw/draw.h"

#include <algorithm>

namespace qalaa {
namespace {

using Type = Decision::Type;

void exchange_places(std::size_t one, std::size_t other, Round& round) {
  const auto exchange = [=](std::vector<std::size_t>& players) {
    for (std::size_t& player : players) {
      if (player == one || player == other) player = one + other - player;
    }
  };
  for (SeatedTable& table : round.tables) {
    std::vector<std::size_t> before = table.players;
    exchange(table.players);
    if (before != table.players) table.before_swaps.push_back(std::move(before));
  }
  exchange(round.byes);
}

}  // namespace

std::string_view code_of(Presence presence) {
  constexpr std::array codes{"here", "absent", "withdrawn", "disqualified", "out"};
  return codes.at(static_cast<std::size_t>(presence));
}

Draw::Draw(TournamentSettings settings, PlayerList players, std::vector<Round> rounds, const Decisions& decisions,
           std::vector<Problem>& problems, std::vector<Problem>& warnings)
    : settings_(std::move(settings)), players_(std::move(players)), rounds_(std::move(rounds)) {
  enter_names(decisions, problems);
  for (const Decision& decision : decisions.all()) {
    const Result<> applied = decision.game.empty() ? apply(decision) : Result<>();
    if (applied) continue;
    if (was_checked(decision)) {
      orphans_.insert(decision.serial);
      warnings.push_back(
          decisions.problem_at(decision, {"decision.no-longer-listed"_msg, {{"number", decision.serial}}}));
    } else {
      problems.push_back(decisions.problem_at(decision, applied.error()));
    }
  }
  index_rounds();
}

void Draw::enter_names(const Decisions& decisions, std::vector<Problem>& problems) {
  for (const ListedPlayer& player : players_.all()) {
    const std::string renamed = decisions.new_name(player.name);
    Entry& entry = entries_.emplace_back(Entry{renamed.empty() ? player.name : renamed, {name_key(player.name)}});
    for (const std::string& alias : player.aliases) entry.keys.push_back(name_key(alias));
    for (const std::string& key : entry.keys) by_key_.emplace(key, entries_.size() - 1);
  }
  // The first pass gives the end of each chain of names to its listed player; the second gives them its other names.
  for (const bool backwards : {false, true}) {
    for (const auto& [key, link] : decisions.links()) {
      const auto known = by_key_.find(backwards ? link.to : key);
      if (known == by_key_.end()) continue;
      const std::size_t player = known->second;
      const auto [other, added] = by_key_.try_emplace(backwards ? key : link.to, player);
      if (added) entries_[player].keys.push_back(other->first);
      if (other->second != player && !backwards)
        problems.push_back(decisions.problem_at(*decisions.numbered(link.serial), {"decision.both-listed"_msg}));
    }
  }
}

Result<> Draw::apply(const Decision& decision) {
  const auto round = static_cast<std::size_t>(decision.number);
  if (decision.type == Type::Swap) {
    return players_of(decision).map([&](std::pair<std::size_t, std::size_t> players) {
      if (round <= rounds_.size()) exchange_places(players.first, players.second, rounds_[round - 1]);
    });
  }
  return listed(decision.type == Type::Alias ? decision.same_as : decision.player).map([&](std::size_t player) {
    Entry& entry = entries_[player];
    if (decision.type == Type::Withdraw || decision.type == Type::Return)
      entry.leaves[round] = decision.type == Type::Withdraw;
    if (decision.type == Type::Return) std::erase(entry.absences, round);
    if (decision.type == Type::Absent) entry.absences.push_back(round);
    if (decision.type == Type::Disqualify) entry.disqualified = true;
    if (decision.type == Type::Rename) entry.name = decision.same_as;
  });
}

void Draw::index_rounds() {
  for (const Round& round : rounds_) {
    if (round.cut != 0) last_cut_ = round.number;
    for (std::size_t index = 0; index < round.tables.size(); ++index) {
      std::vector<std::size_t> seated = round.tables[index].players;
      std::ranges::sort(seated);
      by_players_.emplace(std::move(seated), TablePlace(round.number - 1, index));
      by_id_.emplace(id_key(round.tables[index].id), TablePlace(round.number - 1, index));
    }
  }
}

std::optional<std::size_t> Draw::player_named(std::string_view name) const {
  const auto found = by_key_.find(name_key(name));
  return found == by_key_.end() ? std::nullopt : std::optional(found->second);
}

Result<std::size_t> Draw::listed(const std::string& name) const {
  if (const std::optional<std::size_t> player = player_named(name)) return *player;
  return refusal("decision.not-listed"_msg, {{"player", name}, {"nearest", players_.nearest_names(name, 1)[0]}});
}

Result<std::pair<std::size_t, std::size_t>> Draw::players_of(const Decision& swap) const {
  const auto both = [this](const std::string& one, const std::string& other) {
    return listed(one).and_then([&](std::size_t first) {
      return listed(other).map([first](std::size_t second) { return std::pair(first, second); });
    });
  };
  if (!swap.same_as.empty()) return both(swap.player, swap.same_as);
  // Names may have spaces, so only the list can say where the first one ends.
  std::vector<Result<std::pair<std::size_t, std::size_t>>> readings;
  const std::string& names = swap.player;
  for (std::size_t gap = names.find(' '); gap != std::string::npos; gap = names.find(' ', gap + 1))
    readings.push_back(both(names.substr(0, gap), names.substr(gap + 1)));
  if (readings.size() > 1) std::erase_if(readings, [](const auto& reading) { return !reading; });
  return readings.size() == 1 ? readings[0] : refusal("decision.which-two"_msg);
}

bool Draw::attends(std::size_t player, std::size_t round) const {
  const Entry& entry = entries_[player];
  const auto later = entry.leaves.upper_bound(round);
  return (later == entry.leaves.begin() || !std::prev(later)->second) && std::ranges::count(entry.absences, round) == 0;
}

Presence Draw::presence(std::size_t player, std::size_t round) const {
  const Entry& entry = entries_[player];
  if (entry.disqualified) return Presence::Disqualified;
  if (attends(player, round)) return Presence::Here;
  return std::ranges::count(entry.absences, round) > 0 ? Presence::Absent : Presence::Withdrawn;
}

std::size_t Draw::withdrawn_from(std::size_t player) const {
  std::size_t first = 0;
  for (const auto& [round, leaves] : entries_[player].leaves) {
    if (!leaves || first == 0) first = leaves ? round : 0;
  }
  return first;
}

std::size_t Draw::round_of(const Decision& decision) const {
  return was_checked(decision) ? decision.made_in_round : last_cut_;
}

const SeatedTable* Draw::table(std::string_view id) const {
  const auto found = by_id_.find(id_key(id));
  return found == by_id_.end() ? nullptr : &rounds_[found->second.first].tables[found->second.second];
}

const SeatedTable* Draw::table_of(std::vector<std::size_t> seated, std::optional<std::size_t> in_round) const {
  std::ranges::sort(seated);
  const auto [first, end] = by_players_.equal_range(seated);
  const auto fits = [in_round](const auto& table) { return !in_round || in_round == table.second.first + 1; };
  if (std::count_if(first, end, fits) != 1) return nullptr;
  const auto [round, index] = std::find_if(first, end, fits)->second;
  return &rounds_[round].tables[index];
}

Rules Draw::rules_for(std::size_t seats) const {
  Rules rules = settings_.rules;
  if (!rules.has(Option::Teams)) rules.set_up.players = static_cast<decltype(rules.set_up.players)>(seats);
  return rules;
}

Game Draw::starting_game(const SeatedTable& seated) const {
  Game game{.id = seated.id, .seats = {}, .rules = rules_for(seated.players.size()), .event = settings_.name};
  game.round = std::to_string(seated.round);
  game.table = std::to_string(seated.number);
  for (const std::size_t player : seated.players)
    game.seats.push_back({all_colours[game.seats.size()], name_of(player)});
  return game;
}

std::size_t Draw::repeats_in(std::size_t round) const {
  std::vector<std::size_t> table_now(entries_.size());
  for (const SeatedTable& seated : rounds_[round - 1].tables) {
    for (const std::size_t player : seated.players) table_now[player] = seated.number;
  }
  std::set<std::pair<std::size_t, std::size_t>> again;
  for (const Round& earlier : std::span(rounds_).first(round - 1)) {
    for (const SeatedTable& seated : earlier.tables) {
      for (const std::size_t one : seated.players) {
        for (const std::size_t other : seated.players) {
          if (one < other && table_now[one] != 0 && table_now[one] == table_now[other]) again.emplace(one, other);
        }
      }
    }
  }
  return again.size();
}

}  // namespace qalaa
