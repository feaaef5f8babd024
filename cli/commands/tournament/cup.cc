#include "cli/commands/tournament/cup.h"

#include <algorithm>

#include "replay/core/fit.h"

namespace qalaa {
namespace {

// How much of each path comes before the last folder that they all share, or before a tournament's logs/.
std::size_t private_prefix(const std::vector<LogFile>& files, const TournamentFolder* folder) {
  if (files.empty()) return 0;
  std::string_view shared = files.front().path;
  for (const LogFile& file : files) shared = {shared.begin(), std::ranges::mismatch(shared, file.path).in1};
  if (folder != nullptr && shared.starts_with(folder->logs_path())) return folder->inside("").size();
  const std::size_t last = shared.rfind('/');
  return last == std::string_view::npos ? 0 : shared.substr(0, last).rfind('/') + 1;
}

}  // namespace

void CupFlags::declare(Flags& flags) {
  logs.declare_with_decisions(flags);
  logs.selection.left_out_files = true;
  logs.needs_a_log = false;
  rules.declare(flags);
  declare_points(flags, rules, points);
}

void declare_points(Flags& flags, const RuleFlags& rules, std::optional<PlacePoints>& points) {
  flags.value("--points", "A,B,C,D", "standings.flag.points"_msg, [&rules, &points](const std::string& text) {
    points = required(PlacePoints::parse(text, static_cast<std::size_t>(rules.choice.applied_to({}).set_up.players)));
  });
}

Cup read_cup(CupFlags& flags, Archive& archive, Console& console, Keep keep) {
  const Decisions& decisions = flags.logs.decisions();
  const TournamentFolder* folder = decisions.folder();
  const std::size_t prefix = keep == Keep::WholeLogs ? private_prefix(archive.files(), folder) : 0;
  RuleChoice choice = flags.rules.choice;
  Gathering games(decisions);
  std::uint64_t read = 0;
  for (LogEntry entry; archive.next(entry); console.progress(++read)) {
    // Other rules leave a table of three as it was seated.
    if (folder != nullptr && choice.replacement) choice.replacement->set_up.players = entry.game.rules.set_up.players;
    choose_rules(choice, entry);
    if (!has_decision(entry, Decision::Type::Void)) report_problems(entry, console);
    entry.file.erase(0, prefix);
    games.add(Bout(entry, decisions, keep, games.last()));
  }
  flags.logs.finish(archive, console);
  if (flags.logs.selection.ids.empty() && flags.logs.selection.indexes.empty()) games.add_missing_tables(keep);
  return {std::move(games), decisions,
          flags.points.value_or(folder == nullptr ? PlacePoints() : folder->settings.points)};
}

}  // namespace qalaa
