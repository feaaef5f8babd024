#include "replay/tournament/folder.h"

#include <fmt/format.h>

#include <algorithm>

#include "replay/formats/open_log.h"

#include "replay/tournament/draw/players_file.h"

namespace qalaa {
namespace {

// A program that syncs folders keeps both versions of a file that changed in two places, and adds to one's name.
void warn_of_stray_copies(const Store& store, std::vector<Problem>& warnings) {
  std::vector<std::string> names = store.names_in("");
  std::ranges::copy(store.names_in("rounds"), std::back_inserter(names));
  for (const StoredFile& own : own_files(store)) {
    const std::string stem = own.name.substr(0, own.name.rfind('.'));
    const std::string ending = own.name.substr(stem.size());
    for (const std::string& name : names) {
      if (name == own.name || !name.starts_with(stem) || name.find(ending) == std::string::npos) continue;
      if (const char next = name[stem.size()]; next < '0' || next > '9')
        warnings.push_back({"folder.stray-copy"_msg, {{"own", own.name}}, {}, store.path_of(name)});
    }
  }
}

// A file that is named after a table, and lies beside `logs` and not in it.
void warn_of_stray_logs(const Store& store, const Draw& draw, std::vector<Problem>& warnings) {
  for (const std::string& name : store.names_in("")) {
    if (has_log_extension(name) && draw.table(name.substr(0, name.find('.'))) != nullptr)
      warnings.push_back({"folder.stray-log"_msg, {}, {}, store.path_of(name)});
  }
}

Result<std::vector<Round>> read_rounds(const Store& store, const PlayerList& players,
                                       const TournamentSettings& settings, const ReadOptions& options,
                                       std::vector<Problem>& warnings) {
  std::vector<Round> rounds;
  for (std::size_t number = 1; number <= TournamentSettings::most_rounds; ++number) {
    if (!store.has(round_file(number))) continue;
    const std::string due = round_file(rounds.size() + 1);
    if (number != rounds.size() + 1) return refusal_in(store.path_of(due), {"round.gone"_msg, {{"later", number}}});
    Result<Round> round = rows_of(input_of(store, due), options, warnings).and_then([&](const std::vector<Row>& rows) {
      return read_round(rows, number, players, settings);
    });
    if (!round) return refusal_in(store.path_of(due), round.error());
    rounds.push_back(std::move(*round));
  }
  return rounds;
}

std::string seating_key(const Registry& registry, const std::vector<StoredFile>& own,
                        const std::vector<LogFile>& files) {
  std::string key;
  for (const StoredFile& file : own) key += file.name == decisions_file ? "" : fmt::format("{};", file.stamp);
  for (const Decision& decision : registry.decisions.all()) {
    const Decision::Type type = decision.type;
    if (type == Decision::Type::Alias || type == Decision::Type::Rename || type == Decision::Type::Swap ||
        type == Decision::Type::Refile)
      key += decision.place.text + "\n";
  }
  // Which log a `refile` names depends on the files that there are.
  if (std::ranges::count(registry.decisions.all(), Decision::Type::Refile, &Decision::type) > 0) {
    for (const LogFile& file : files) key += file.path + "\n";
    for (const Decision* decision : registry.decisions.seeking_their_log()) key += fmt::format("{};", decision->serial);
  }
  return key;
}

}  // namespace

std::string round_file(std::size_t number) { return fmt::format("rounds/round-{}.csv", number); }

std::vector<StoredFile> own_files(const Store& store) {
  std::vector<StoredFile> files;
  for (const char* name : {settings_file, players_file, decisions_file}) files.push_back({name, store.stamp(name)});
  for (std::size_t round = 1;; ++round) {
    const std::uint64_t stamp = store.stamp(round_file(round));
    if (stamp == 0) return files;
    files.push_back({round_file(round), stamp});
  }
}

NamedInput input_of(const Store& store, const std::string& name) {
  Result<Input> input = store.has(name) ? store.open(name) : Input::from_bytes({});
  return {input ? std::move(*input) : Input::failed(input.error()), store.path_of(name)};
}

Result<Registry> read_registry(const Store& store, NamedInput decisions, const ReadOptions& options) {
  if (!store.has(settings_file))
    return refusal_in(store.path_of(""), {.id = "folder.not-a-tournament"_msg, .kind = ProblemKind::Missing});
  Registry registry{.logs_path = store.path_of(logs_folder)};
  std::vector<Problem>& warnings = registry.warnings;
  Result<TournamentSettings> settings =
      text_of(input_of(store, settings_file), options, warnings).and_then(read_settings);
  if (!settings) return refusal_in(store.path_of(settings_file), settings.error());
  Result<PlayersFile> list = stored_players(input_of(store, players_file), options, warnings);
  if (!list) return tl::unexpected(list.error());
  Result<std::vector<Round>> rounds = read_rounds(store, list->players, *settings, options, warnings);
  if (!rounds) return tl::unexpected(rounds.error());
  const std::string path = decisions.path;
  const Result<std::string> lines = text_of(std::move(decisions), options, warnings);
  if (!lines) return tl::unexpected(lines.error());
  registry.decisions = Decisions(*lines, path, registry.errors);
  registry.draw = std::make_shared<const Draw>(std::move(*settings), std::move(list->players), std::move(*rounds),
                                               registry.decisions, registry.errors, warnings);
  std::ranges::copy(list->warnings, std::back_inserter(warnings));
  warn_of_stray_copies(store, warnings);
  warn_of_stray_logs(store, *registry.draw, warnings);
  return registry;
}

Result<Snapshot> TournamentFolder::current() {
  const Store::Lock lock = store_.lock_threads("logs");
  // Stamps are taken before reading, so that a file which changes meanwhile is read again next time.
  std::vector<StoredFile> own = own_files(store_);
  std::vector<std::string> names = store_.names_in("");
  std::vector<StoredFile> logs = store_.list(logs_folder);
  const Made last = last_made();
  const bool has_same_registry = last.tournament && own == last.own && names == names_;
  if (has_same_registry && logs == logs_) return last.tournament;
  Result<Snapshot> made = (has_same_registry ? last.tournament->registry()
                                             : read_registry(store_, input_of(store_, decisions_file), options_))
                              .and_then([&](Registry registry) { return make(std::move(registry), own, logs, {}); });
  if (!made) return made;
  logs_ = std::move(logs);
  names_ = std::move(names);
  const Store::Lock made_lock = store_.lock_threads("made");
  made_ = {std::move(own), *made};
  return made;
}

Result<Snapshot> TournamentFolder::recent() {
  const Made last = last_made();
  if (last.tournament && own_files(store_) == last.own) return last.tournament;
  const Result<Snapshot> now = current();
  return now || !last.tournament ? now : last.tournament;
}

Result<Snapshot> TournamentFolder::supposing(const std::string& decisions, const Scope& scope) {
  const Store::Lock lock = store_.lock_threads("logs");
  const std::vector<StoredFile> own = own_files(store_);
  return read_registry(store_, {Input::from_bytes(decisions), store_.path_of(decisions_file)}, options_)
      .and_then([&](Registry registry) { return make(std::move(registry), own, store_.list(logs_folder), scope); });
}

Result<Snapshot> TournamentFolder::after_round(std::size_t round) {
  return decisions_text().and_then([&](const std::string& text) { return supposing(text, {.after_round = round}); });
}

Result<std::string> TournamentFolder::decisions_text() const {
  std::vector<Problem> ignored;
  return text_of(input_of(store_, decisions_file), options_, ignored);
}

TournamentFolder::Made TournamentFolder::last_made() {
  const Store::Lock lock = store_.lock_threads("made");
  return made_;
}

Result<Snapshot> TournamentFolder::make(Registry registry, const std::vector<StoredFile>& own,
                                        const std::vector<StoredFile>& logs, Scope scope) {
  const std::vector<LogFile> files = sort_out(logs, registry);
  const auto open = [&](const std::string& path) {
    return store_.open(path.substr(registry.logs_path.rfind(logs_folder)));
  };
  registry.find_logs(files, open, options_);
  if (!registry.errors.empty()) return tl::unexpected(registry.errors.front());
  const std::string key = seating_key(registry, own, files);
  const bool is_seated_anew = std::exchange(read_under_, key) != key;
  Games games;
  for (auto& [name, file] : read_) {
    if (!file.log) continue;
    if (!file.games || is_seated_anew) file.games = read_log(name, *file.log, registry);
    games.insert(games.end(), file.games->begin(), file.games->end());
  }
  scope.keep = keep_;
  return Tournament::of(std::make_shared<const Registry>(std::move(registry)), std::move(games), scope);
}

std::vector<LogFile> TournamentFolder::sort_out(const std::vector<StoredFile>& logs, const Registry& registry) {
  std::map<std::string, ReadFile> known = std::exchange(read_, {});
  std::vector<LogFile> files;
  for (const StoredFile& stored : logs) {
    ReadFile& file = read_.emplace_hint(read_.end(), stored.name, std::move(known[stored.name]))->second;
    if (file.stamp != stored.stamp) {
      const Opener open = [this](const std::string& name) { return store_.open(name); };
      file = {stored.stamp, as_log(store_.path_of(stored.name),
                                   stored.is_plain ? search_file(stored.name, open, registry.reading(options_))
                                                   : Searched::LeaveOut)};
    }
    if (file.log) files.push_back(*file.log);
  }
  return files;
}

std::vector<TournamentGame> TournamentFolder::read_log(const std::string& name, const LogFile& file,
                                                       const Registry& registry) {
  ++logs_read_;
  Archive archive =
      registry.seating_archive({file}, {}, [&](const std::string& /*path*/) { return store_.open(name); }, options_);
  std::vector<TournamentGame> games;
  for (LogEntry entry; archive.next(entry);)
    games.emplace_back(entry, registry, keep_, games.empty() ? nullptr : &games.back());
  return games;
}

}  // namespace qalaa
