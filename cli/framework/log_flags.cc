#include "cli/framework/log_flags.h"

#include <algorithm>
#include <filesystem>

#include "replay/formats/protobuf/rules_file.h"
#include "replay/host/signature.h"
#include "replay/formats/notation/club_words.h"
#include "replay/formats/text/encoding.h"
#include "replay/views/game_texts.h"

namespace qalaa {

void ReadFlags::declare(Flags& flags) {
  flags.value("--encoding", "NAME", "flag.encoding"_msg, [this](const std::string& name) {
    required(check_encoding(name));
    options.encoding = name;
  });
  flags.value("--words", "FILE", "words.flag"_msg,
              [this](const std::string& path) { options.words = club_words_in(path); });
}

void LogFlags::declare(Flags& flags) {
  flags.operands("LOG", "flag.logs"_msg, [this](const std::string& path) { paths.push_back(path); })
      .required()
      .repeatable();
  flags.value("--game", "ID", "flag.game"_msg, [this](const std::string& id) { selection.ids.insert(id); })
      .repeatable();
  flags
      .number("--index", "flag.index"_msg, 1, std::numeric_limits<std::int64_t>::max(),
              [this](std::uint64_t index) { selection.indexes.insert(index); })
      .repeatable();
  flags.value("--trust", "KEY.pub", "flag.trust"_msg, [this](const std::string& path) {
    opener_ = [key = TrustedKey(path)](const std::string& log) { return key.open_signed(log); };
  });
  reading.declare(flags);
}

void LogFlags::declare_with_decisions(Flags& flags) {
  declare(flags);
  judges_ = true;
  flags.text("--decisions", "FILE", "flag.decisions"_msg, decisions_path_);
}

Archive LogFlags::open(Console& console) {
  const std::shared_ptr<const TournamentFolder> folder = required(tournament_among(paths));
  reading.options = with_seating(reading.options, folder);
  std::vector<LogFile> files = find_tournament_logs(paths, reading.options);
  if (files.empty() && needs_a_log) throw Failure({.id = "folder.no-logs"_msg, .file = folder->logs_path()});
  for (const LogFile& file : files) {
    if (file.is_left_out && !selection.left_out_files) console.warn(Problem{.id = file.problem->id, .file = file.path});
  }
  if (!judges_ || (decisions_path_.empty() && !folder))
    return Archive(std::move(files), selection, opener_, reading.options);
  decisions_ = Decisions(decisions_path_, files, folder);
  require_sound_decisions(console);
  // The decisions may well be kept as a text file among the logs.
  std::erase_if(files, [this](const LogFile& file) {
    std::error_code ignored;
    return std::filesystem::equivalent(file.path, decisions_path_, ignored);
  });
  if (files.empty() && !folder) throw Failure({.id = "file.no-game"_msg, .file = paths.front()});
  Archive archive(std::move(files), selection, opener_, reading.options);
  archive.inspect_with([this](LogEntry& entry) { decisions_.apply(entry); });
  return archive;
}

std::vector<LogFile> LogFlags::inputs(const Archive& archive) const {
  std::vector<LogFile> files = archive.files();
  if (!decisions_path_.empty()) files.push_back({decisions_path_});
  if (const auto tournament = std::ranges::find_if(paths, is_tournament); tournament != paths.end()) {
    for (std::string& path : FolderPaths{*tournament}.state_files()) files.push_back({std::move(path)});
  }
  return files;
}

void LogFlags::finish(const Archive& archive, Console& console) {
  archive.require_selected();
  decisions_.check_all_known();
  require_sound_decisions(console);
}

void LogFlags::require_sound_decisions(Console& console) const {
  const std::vector<Problem>& problems = decisions_.problems();
  if (problems.empty()) return;
  for (const Problem& problem : std::span(problems).first(problems.size() - 1)) console.error(problem);
  throw Failure(problems.back());
}

void RuleFlags::declare(Flags& flags) {
  flags.value("--rules", "FILE", "flag.rules"_msg,
              [this](const std::string& path) { choice.replacement = load_rules(path); });
  flags
      .value("--set", "NAME=VALUE", "flag.set"_msg,
             [this](const std::string& change) { choice.changes.push_back(required(parse_rule_change(change))); })
      .repeatable();
  flags.check_last([this] { required(check_playable(choice.applied_to({}))); });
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
