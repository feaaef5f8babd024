#include "cli/framework/log_flags.h"

#include <algorithm>
#include <filesystem>

#include "replay/core/fit.h"
#include "replay/formats/journal/fingerprint.h"
#include "replay/formats/sheet/club_words.h"
#include "replay/formats/text/encoding.h"
#include "replay/host/files.h"
#include "replay/host/folder_store.h"
#include "replay/host/log_files.h"
#include "replay/host/signature.h"
#include "replay/tournament/folder.h"
#include "replay/views/game_texts.h"

namespace qalaa {
namespace {

// A tournament stands for what its logs/ holds, which may be nothing yet.
std::vector<LogFile> logs_among(const std::vector<std::string>& paths, const ReadOptions& options) {
  std::vector<LogFile> files;
  for (const std::string& path : paths) {
    const FolderStore store(path);
    const bool is_folder = is_tournament(path);
    if (is_folder && store.list(logs_folder).empty()) continue;
    for (LogFile& file : find_logs(is_folder ? store.path_of(logs_folder) : path, options)) {
      if (!is_folder || file.path != store.path_of(logs_folder) || file.problem->kind == ProblemKind::Storage)
        files.push_back(std::move(file));
    }
  }
  return files;
}

// Read as loose logs, a tournament would lose its points, byes and decisions.
void refuse_tournament_inside(const std::vector<LogFile>& files, const std::vector<std::string>& named) {
  for (const LogFile& file : files) {
    const std::filesystem::path path = file.path;
    if (path.filename() == players_file && is_tournament(path.parent_path()) &&
        std::ranges::count(named, file.path) == 0)
      throw Failure("folder.inside"_msg, {{"folder", path.parent_path().string()}});
  }
}

// How much of each path comes before the last folder that they all share, or before a tournament's logs/.
std::size_t private_prefix(const std::vector<LogFile>& files, const std::string& logs_path) {
  if (files.empty()) return 0;
  std::string_view shared = files.front().path;
  for (const LogFile& file : files) shared = {shared.begin(), std::ranges::mismatch(shared, file.path).in1};
  if (!logs_path.empty() && shared.starts_with(logs_path)) return logs_path.rfind('/') + 1;
  const std::size_t last = shared.rfind('/');
  return last == std::string_view::npos ? 0 : shared.substr(0, last).rfind('/') + 1;
}

bool sets_log_aside(const Decision* decision) {
  return decision->type == Decision::Type::Void || decision->type == Decision::Type::Outcome;
}

void fail_with(std::span<const Problem> problems, Console& console) {
  if (problems.empty()) return;
  for (const Problem& problem : problems.first(problems.size() - 1)) console.error(problem);
  throw Failure(problems.back());
}

}  // namespace

std::shared_ptr<ClubWords> club_words_in(const std::string& path) {
  return required(open_file(path).and_then(ClubWords::read), path);
}

void ReadFlags::declare_encoding(Flags& flags) {
  flags.value("--encoding", "NAME", "flag.encoding"_msg, [this](const std::string& name) {
    required(check_encoding(name));
    options.encoding = name;
  });
}

void ReadFlags::declare(Flags& flags) {
  declare_encoding(flags);
  flags.value("--words", "FILE", "words.flag"_msg,
              [this](const std::string& path) { options.words = club_words_in(path); });
}

void LogFlags::declare(Flags& flags, LogUse use) {
  const auto add_path = [this](const std::string& path) { paths.push_back(path); };
  flags.operands("LOG", "flag.logs"_msg, add_path).required().repeatable();
  flags.values("--game", "ID", "flag.game"_msg, [this](const std::string& id) { selection.ids.insert(id); });
  flags.numbers("--index", "flag.index"_msg, std::numeric_limits<std::int64_t>::max(),
                [this](std::uint64_t index) { selection.indexes.insert(index); });
  flags.value("--trust", "KEY.pub", "flag.trust"_msg, [this](const std::string& path) {
    opener_ = [key = TrustedKey(path)](const std::string& log) {
      try {
        return key.open_signed(log);
      } catch (const Failure& failure) {
        throw failure.in_file(log);
      }
    };
  });
  reading.declare(flags);
  judges_ = use == LogUse::Judging;
  if (judges_) flags.text("--decisions", "FILE", "flag.decisions"_msg, decisions_path_);
}

std::vector<LogFile> LogFlags::find_files(Console& console, bool hides_folders) {
  const auto folder = std::ranges::find_if(paths, is_tournament);
  if (std::ranges::count_if(paths, is_tournament) > 1)
    throw Failure("folder.two-tournaments"_msg,
                  {{"one", *folder}, {"other", *std::find_if(folder + 1, paths.end(), is_tournament)}});
  registry_ = std::make_shared<Registry>();
  const auto given = [this] { return NamedInput{required(open_file(decisions_path_)), decisions_path_}; };
  if (folder != paths.end()) {
    const FolderStore store(*folder);
    *registry_ = required(
        read_registry(store, decisions_path_.empty() ? input_of(store, decisions_file) : given(), reading.options));
  } else if (!decisions_path_.empty()) {
    const std::string text = required(text_of(given(), reading.options, registry_->warnings));
    registry_->decisions = Decisions(text, decisions_path_, registry_->errors);
    loose_ = std::make_shared<LooseLogs>(*registry_);
  }
  std::vector<LogFile> files = logs_among(paths, registry_->reading(reading.options));
  if (judges_ && folder == paths.end()) refuse_tournament_inside(files, paths);
  std::set<std::string> around{""};
  for (const std::string& path : judges_ && !has_arbiter() ? paths : std::span<const std::string>()) {
    if (const auto [outer, is_new] = around.insert(tournament_around(path)); is_new)
      console.warn(Problem{"folder.around"_msg, {{"folder", *outer}}, {}, path});
  }
  // The decisions may well be kept as a text file among the logs.
  std::erase_if(files, [this](const LogFile& file) {
    std::error_code ignored;
    return !decisions_path_.empty() && std::filesystem::equivalent(file.path, decisions_path_, ignored);
  });
  if (files.empty() && !registry_->draw) throw Failure({.id = "file.no-game"_msg, .file = paths.front()});
  hidden_bytes_ = hides_folders ? private_prefix(files, registry_->logs_path) : 0;
  registry_->find_logs(files, opener_, reading.options, hidden_bytes_);
  if (judges_) fail_with(registry_->errors, console);
  return files;
}

Archive LogFlags::open(Console& console) {
  std::vector<LogFile> files = find_files(console, false);
  if (files.empty()) throw Failure({.id = "folder.no-logs"_msg, .file = registry_->logs_path});
  for (const Problem& warning : registry_->warnings) console.warn(warning);
  for (const LogFile& file : files) {
    if (file.is_left_out && !selection.left_out_files) console.warn(Problem{.id = file.problem->id, .file = file.path});
  }
  if (!judges_ || (!loose_ && !registry_->draw))
    return {std::move(files), selection, opener_, registry_->reading(reading.options)};
  std::function<void(LogEntry&)> decide;
  if (loose_) {
    decide = [logs = loose_](LogEntry& entry) { logs->decide(entry); };
  } else if (!registry_->decisions.all().empty()) {
    // Whether a decision still holds depends on all the logs of its game. Standard input can be read only once.
    std::vector<LogFile> stored = files;
    std::erase_if(stored, [](const LogFile& file) { return file.path == "-"; });
    Archive first = registry_->seating_archive(std::move(stored), {}, opener_, reading.options);
    Games logs;
    for (LogEntry entry; first.next(entry);) logs.emplace_back(entry, *registry_, Keep::Summaries);
    decide = [all = required(Tournament::of(registry_, std::move(logs), {}))](LogEntry& entry) { all->decide(entry); };
  }
  return registry_->seating_archive(std::move(files), selection, opener_, reading.options, std::move(decide));
}

void LogFlags::apply(const RuleChoice& choice, LogEntry& entry) const {
  if (choice.empty()) return;
  RuleChoice kept = choice;
  if (registry_->draw && kept.replacement) kept.replacement->set_up.players = entry.game.rules.set_up.players;
  choose_rules(kept, entry);
}

void LogFlags::finish(const Archive& archive, Console& console) const {
  required(archive.check_selected());
  if (loose_) fail_with(loose_->mistakes(), console);
}

Snapshot LogFlags::read_tournament(const RuleChoice& rules, Scope scope, Console& console) {
  std::vector<LogFile> files = find_files(console, scope.keep == Keep::WholeLogs);
  // A tournament's game may have no log, so it is picked once the games are gathered.
  Selection of_logs = selection;
  if (registry_->draw) scope.ids = std::exchange(of_logs.ids, {});
  scope.has_every_log = selection.indexes.empty();
  Archive archive =
      registry_->seating_archive(std::move(files), of_logs, opener_, reading.options, [this](const LogEntry& entry) {
        if (!loose_) return;
        LogEntry trial = entry;
        loose_->decide(trial);
      });
  Games logs;
  for (LogEntry entry; archive.next(entry); console.progress(logs.size())) {
    // The players signed the game under its own rules.
    if (scope.keep == Keep::WholeLogs && !rules.empty() && entry.readable())
      entry.recorded_fingerprint = recorded_fingerprint(entry);
    apply(rules, entry);
    if (std::ranges::none_of(registry_->naming(entry), sets_log_aside) && selection.takes(entry.game.id, entry.index))
      report_problems(entry, console);
    entry.file.erase(0, hidden_bytes_);
    logs.emplace_back(entry, *registry_, scope.keep, logs.empty() ? nullptr : &logs.back());
  }
  finish(archive, console);
  return required(Tournament::of(registry_, std::move(logs), scope));
}

std::vector<LogFile> LogFlags::inputs() const {
  std::vector<LogFile> files = files_among(paths, reading.options);
  if (!decisions_path_.empty()) files.push_back({decisions_path_});
  return files;
}

bool is_tournament(const std::string& path) { return !path.empty() && FolderStore(path).has(settings_file); }

std::string tournament_around(const std::string& path) {
  for (auto part = std::filesystem::absolute(path); path != "-" && part.has_relative_path();
       part = part.parent_path()) {
    if (part.filename() == logs_folder && is_tournament(part.parent_path())) return part.parent_path();
  }
  return "";
}

std::vector<LogFile> files_among(const std::vector<std::string>& paths, const ReadOptions& options) {
  std::vector<LogFile> files = logs_among(paths, options);
  for (const std::string& path : paths) {
    const FolderStore store(path);
    for (const StoredFile& file : is_tournament(path) ? own_files(store) : std::vector<StoredFile>())
      files.push_back({store.path_of(file.name)});
  }
  return files;
}

void RuleFlags::declare(Flags& flags) {
  flags.value("--rules", "FILE", "flag.rules"_msg,
              [this](const std::string& path) { choice.replacement = load_rules(path); });
  flags.values("--set", "NAME=VALUE", "flag.set"_msg,
               [this](const std::string& change) { choice.changes.push_back(required(parse_rule_change(change))); });
  flags.values("--house-rule", "TEXT", "flag.house-rule"_msg,
               [this](const std::string& rule) { required(add_house_rule(choice.house_rules, rule)); });
  flags.check_last([this] {
    // A log may bring the teams that a house rule needs.
    if (!check_playable(choice.applied_to(Rules().set(Option::Teams)))) rules();
  });
}

Rules RuleFlags::rules() const {
  Rules chosen = choice.applied_to({});
  required(check_playable(chosen));
  return chosen;
}

void report_problems(const LogEntry& entry, const Texts& texts, Transcript& transcript) {
  for (const Problem& warning : entry.warnings) transcript.warn(problem_in(entry, warning, texts));
  for (const Problem& error : entry.errors) transcript.error(problem_in(entry, error, texts));
}

void report_problems(const LogEntry& entry, Console& console) {
  Transcript transcript;
  report_problems(entry, console.texts(), transcript);
  transcript.play(console, console);
}

}  // namespace qalaa
