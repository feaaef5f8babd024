#include "replay/tournament/decisions.h"

#include <algorithm>

#include "replay/core/unicode.h"
#include "replay/formats/journal/fingerprint.h"
#include "replay/formats/text/values.h"
#include "replay/tournament/files/text_file.h"

namespace qalaa {
namespace {

using Type = Decision::Type;

constexpr std::size_t most_ids_suggested = 10'000;
// Looking for the nearest name is slow, and a file with this many unknown ones has some other cause.
constexpr std::size_t most_suggestions = 20;

// A path keeps its case and its punctuation, which tell files apart.
std::string log_key(std::string_view file, std::string_view index) {
  return read_value(" " + std::string(file) + std::string(index), Tidying::Label).text;
}

// The files that each end of a path could mean: the first and the last of them.
using Endings = std::unordered_map<std::string, std::pair<const LogFile*, const LogFile*>>;

Endings endings_of(const std::vector<LogFile>& logs) {
  Endings endings;
  for (const LogFile& log : logs) {
    for (std::size_t slash = log.path.find('/'); slash != std::string::npos; slash = log.path.find('/', slash + 1))
      endings.try_emplace(log_key(log.path.substr(slash + 1), "@"), &log, &log).first->second.second = &log;
  }
  for (const LogFile& log : logs) endings[log_key(log.path, "@")] = {&log, &log};
  return endings;
}

void set_score(Colour player, std::int64_t number, Game& game) {
  if (number == Decision::unknown_score) {
    std::erase_if(game.result, [player](const Claim& claim) { return claim.player == player; });
  } else {
    game.awarded[player] = static_cast<int>(number);
  }
}

}  // namespace

Decisions::Decisions(std::string path, const std::vector<LogFile>& logs, std::shared_ptr<const TournamentFolder> folder)
    : path_(std::move(path)), folder_(std::move(folder)) {
  if (path_.empty() && folder_ && is_there(folder_->decisions_path())) path_ = folder_->decisions_path();
  try {
    read(path_.empty() ? Input::from_bytes({}) : Input::open(path_), logs);
  } catch (const Failure& failure) {
    throw failure.in_file(path_);
  }
}

Decisions Decisions::of_text(std::string lines, const std::vector<LogFile>& logs,
                             std::shared_ptr<const TournamentFolder> folder) {
  Decisions decisions;
  if (folder) decisions.path_ = folder->decisions_path();
  decisions.folder_ = std::move(folder);
  decisions.read(Input::from_bytes(std::move(lines)), logs);
  return decisions;
}

void Decisions::read(Input input, const std::vector<LogFile>& logs) {
  decisions_ = read_decisions(std::move(input), problems_);
  for (Problem& problem : problems_) problem.file = path_;
  for (const Decision& decision : decisions_) {
    names_players_ = names_players_ || decision.game.empty();
    if (!decision.game.empty()) by_id_[name_key(decision.game)].push_back(&decision);
    if (const Decision* earlier = decision.type == Type::Alias ? aliases_.add(decision) : nullptr)
      fail(decision, {"decision.contradicts"_msg, {{"line", earlier->place.line}}});
  }
  aliases_.shorten_chains();
  index_logs(logs);
  if (!folder_) return;
  entrants_ = Entrants(folder_->players, aliases_);
  for (const Round& round : folder_->rounds()) {
    for (const SeatedTable& table : round.tables) some_ids_.push_back(table.id);
  }
  if (entrants_.clash() != nullptr) fail(*entrants_.clash(), {"decision.both-listed"_msg});
}

std::string Decisions::reference_to_log(std::string_view file, std::uint64_t index) const {
  if (folder_ && file.starts_with(folder_->logs_path())) file.remove_prefix(folder_->inside("").size());
  return log_reference(file, index);
}

// A file may be named by any end of its path that no other has, so that a decision outlasts a change of folder.
void Decisions::index_logs(const std::vector<LogFile>& logs) {
  std::optional<Endings> endings;
  for (const Decision& decision : decisions_) {
    const std::size_t at = decision.game.rfind('@');
    if (at == std::string::npos) continue;
    if (!endings) endings = endings_of(logs);
    std::string file = decision.game.substr(0, at);
    if (const std::size_t logs_at = ("/" + file).find("/logs/"); folder_ && logs_at != std::string::npos) {
      const std::string inside = folder_->inside(file.substr(logs_at));
      if (endings->contains(log_key(inside, "@"))) file = inside;
    }
    if (const auto found = endings->find(log_key(file, "@")); found != endings->end()) {
      const auto [one, other] = found->second;
      if (one->path != other->path)
        fail(decision, {"decision.which-file"_msg, {{"one", one->path}, {"other", other->path}}});
      file = one->path;
    }
    by_log_[log_key(file, decision.game.substr(at))].push_back(&decision);
  }
}

std::optional<Colour> Decisions::seat_of(const Decision& decision, const Game& game) const {
  if (decision.player.empty()) return std::nullopt;
  const std::optional<std::size_t> player = listed(decision.player);
  const std::string key = player_key(player ? folder_->name_of(*player) : decision.player);
  const auto has_name = [&](const Seat& seat) { return !seat.name.empty() && player_key(seat.name) == key; };
  if (std::ranges::count_if(game.seats, has_name) == 1) return std::ranges::find_if(game.seats, has_name)->colour;
  return seat_called(decision.player, game);
}

void Decisions::apply(LogEntry& entry) {
  if (decisions_.empty() && !folder_) return;
  for (const Seat& seat : entry.game.seats) {
    if (names_players_ && !seat.name.empty()) names_seen_.try_emplace(name_key(seat.name), seat.name);
  }
  if (!aliases_.empty()) check_aliases(entry.game);
  if (folder_) {
    entry.recorded_fingerprint = fingerprint(entry.game);
    seat_entry(entry, *folder_, entrants_, aliases_);
  }
  if (some_ids_.size() < most_ids_suggested && !entry.game.id.empty()) some_ids_.push_back(entry.game.id);
  enforce(entry);
}

LogEntry Decisions::unlogged(const SeatedTable& table) const {
  LogEntry entry{.file = {}, .place = {}, .game = folder_->starting_game(table)};
  entry.decisions = naming(entry);
  if (!entry.decisions.empty()) carry_out(entry);
  return entry;
}

void Decisions::enforce(LogEntry& entry) {
  entry.decisions = naming(entry);
  if (entry.decisions.empty()) return;
  applied_.insert(entry.decisions.begin(), entry.decisions.end());
  if (has_decision(entry, Type::Void)) {
    check_voids(entry.decisions);
  } else if (entry.readable()) {
    for (RefusedDecision& refused : carry_out(entry)) fail(*refused.decision, std::move(refused.problem));
  } else {
    for (const Decision* decision : entry.decisions) fail(*decision, {"decision.unreadable-game"_msg});
  }
}

// In the order of the file.
std::vector<const Decision*> Decisions::naming(const LogEntry& entry) const {
  std::vector<const Decision*> found;
  const auto add = [&found](const Named& index, const std::string& key) {
    if (const auto named = index.find(key); named != index.end())
      found.insert(found.end(), named->second.begin(), named->second.end());
  };
  if (!by_id_.empty()) add(by_id_, name_key(entry.game.id));
  if (!by_log_.empty()) add(by_log_, log_key(entry.file, "@" + std::to_string(entry.index)));
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

// A game that was mended in vain may still be voided, and one log may be voided while its game is accepted from
// another. But nothing is decided about what is already void, and nothing is both accepted and void.
void Decisions::check_voids(std::span<const Decision* const> decisions) {
  std::unordered_map<std::string, const Decision*> voided;
  std::unordered_map<std::string, const Decision*> accepted;
  for (const Decision* decision : decisions) {
    const std::string key = name_key(decision->game);
    const auto& opposed = decision->type == Type::Void ? accepted : voided;
    if (const auto earlier = opposed.find(key); earlier != opposed.end())
      fail(*decision, {"decision.contradicts"_msg, {{"line", earlier->second->place.line}}});
    if (decision->type == Type::Void) voided.emplace(key, decision);
    if (decision->type == Type::Accept) accepted.emplace(key, decision);
  }
}

std::vector<RefusedDecision> Decisions::carry_out(LogEntry& entry) const {
  Game& game = entry.game;
  if (entry.recorded_fingerprint.empty()) entry.recorded_fingerprint = fingerprint(game);
  entry.recorded = std::make_shared<const Game>(game);
  std::vector<RefusedDecision> refused;
  ByColour<const Decision*> scored;
  std::vector<const Decision*> amendments;
  for (const Decision* decision : entry.decisions) {
    const Type type = decision->type;
    if (type == Type::Strike || type == Type::Replace || type == Type::Insert) amendments.push_back(decision);
    if (decision->player.empty()) continue;
    const std::optional<Colour> seat = seat_of(*decision, game);
    if (!seat)
      refused.push_back(
          {decision, {"decision.not-in-game"_msg, {{"player", decision->player}, {"game", decision->game}}}});
    if (!seat || type != Type::Score) continue;
    // A claim that was set aside may be given a score later.
    const Decision* earlier = std::exchange(scored[*seat], decision);
    if (earlier != nullptr && earlier->number != decision->number && earlier->number != Decision::unknown_score)
      refused.push_back({decision, {"decision.contradicts"_msg, {{"line", earlier->place.line}}}});
    set_score(*seat, decision->number, game);
  }
  std::ranges::move(amend_moves(game, amendments), std::back_inserter(refused));
  return refused;
}

void Decisions::check_aliases(const Game& game) {
  for (const Seat& seat : game.seats) {
    const Decision* alias = aliases_.renaming(seat.name);
    const auto is_same = [&](const Seat& other) {
      return name_key(other.name) != name_key(seat.name) && player_key(other.name) == player_key(seat.name);
    };
    if (alias != nullptr && std::ranges::any_of(game.seats, is_same))
      fail(*alias, {"decision.alias-at-one-table"_msg, {{"game", game.id}}});
  }
}

void Decisions::check_all_known() {
  std::vector<std::string> names;
  names.reserve(names_seen_.size());
  for (const auto& [key, name] : names_seen_) names.push_back(name);
  std::ranges::sort(names);
  for (const Decision& decision : decisions_) {
    if (decision.game.empty()) check_players(decision, names);
    if (decision.game.empty() || applied_.contains(&decision)) continue;
    if (const SeatedTable* table = folder_ ? folder_->table(decision.game) : nullptr) {
      LogEntry entry{.file = {}, .place = {}, .game = folder_->starting_game(*table)};
      enforce(entry);
    } else {
      fail(decision, {folder_ ? "decision.not-seated"_msg : "decision.unknown-game"_msg,
                      {{"game", decision.game}, {"nearest", suggestion(decision.game, some_ids_)}}});
    }
  }
}

void Decisions::check_players(const Decision& decision, std::span<const std::string> names) {
  if (folder_) {
    const std::string& name = decision.same_as.empty() ? decision.player : decision.same_as;
    if (listed(name)) return;
    const std::string near = problems_.size() < most_suggestions ? folder_->players.nearest_names(name, 1)[0] : "-";
    fail(decision, {"decision.not-listed"_msg, {{"player", name}, {"nearest", near}}});
    return;
  }
  for (const std::string& name : {decision.player, decision.same_as}) {
    if (!name.empty() && !names_seen_.contains(name_key(name)))
      fail(decision, {"decision.unknown-player"_msg, {{"player", name}, {"nearest", suggestion(name, names)}}});
  }
}

std::string Decisions::suggestion(std::string_view word, std::span<const std::string> known) const {
  return nearest(word, problems_.size() < most_suggestions ? known : known.first(0)).value_or("-");
}

void Decisions::fail(const Decision& decision, Problem problem) {
  if (failed_.insert(&decision).second)
    problems_.push_back({problem.id, std::move(problem.args), decision.place, path_});
}

}  // namespace qalaa
