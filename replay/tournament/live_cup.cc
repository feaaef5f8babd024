#include "replay/tournament/live_cup.h"

#include <sys/stat.h>

#include <algorithm>

#include "replay/formats/archive.h"
#include "replay/tournament/attempt.h"

namespace qalaa {

Result<const Cup*> LiveCup::current() {
  // Stamps are taken before reading, so that a file which changes meanwhile is read again next time.
  Stamps state = state_stamps();
  const std::vector<LogFile> files = find_tournament_logs({paths_.path}, options_);
  Stamps logs;
  for (const LogFile& file : files) logs[file.path] = stamp_of(file.path);
  if (version_ == 0 || state != state_ || logs != logs_) {
    // What the decisions found wrong with a log may have gone with it.
    const bool afresh = state != state_ || !cup_ ||
                        !std::ranges::includes(logs, logs_, {}, &Stamps::value_type::first, &Stamps::value_type::first);
    state_ = std::move(state);
    logs_ = std::move(logs);
    ++version_;
    cup_.reset();
    const Result<> folded = attempt([&] {
      if (afresh) reopen(files);
      fold(files);
    });
    problem_ = folded ? std::nullopt : std::optional(folded.error());
  }
  if (problem_) return tl::unexpected(*problem_);
  return cup_.get();
}

LiveCup::Stamp LiveCup::stamp_of(const std::string& path) {
  struct stat file{};
  if (::stat(path.c_str(), &file) != 0) return {};
  return {static_cast<std::int64_t>(file.st_ino), file.st_size, file.st_ctim.tv_sec, file.st_ctim.tv_nsec};
}

LiveCup::Stamps LiveCup::state_stamps() const {
  Stamps stamps;
  for (const std::string& path : paths_.state_files()) stamps[path] = stamp_of(path);
  return stamps;
}

void LiveCup::reopen(const std::vector<LogFile>& files) {
  judged_.clear();
  const auto folder = std::make_shared<const TournamentFolder>(required(open_tournament(paths_.path)));
  options_ = with_seating(std::move(options_), folder);
  decisions_ = std::make_unique<Decisions>(supposed_ ? Decisions::of_text(*supposed_, files, folder)
                                                     : Decisions("", files, folder));
}

std::vector<Bout> LiveCup::judge_file(const LogFile& file) {
  ++logs_read_;
  Archive archive({file}, {}, Input::open, options_);
  std::vector<Bout> bouts;
  for (LogEntry entry; archive.next(entry);) {
    decisions_->apply(entry);
    Bout bout(entry, *decisions_, Keep::Summaries, bouts.empty() ? nullptr : &bouts.back());
    bouts.push_back(std::move(bout));
  }
  return bouts;
}

void LiveCup::fold(const std::vector<LogFile>& files) {
  Gathering games(*decisions_);
  for (const LogFile& file : files) {
    const auto [known, added] = judged_.try_emplace(file.path);
    if (const Stamp stamp = logs_.at(file.path); added || known->second.stamp != stamp)
      known->second = {stamp, judge_file(file)};
    for (const Bout& bout : known->second.bouts) games.add(bout);
  }
  games.add_missing_tables(Keep::Summaries);
  decisions_->check_all_known();
  if (!decisions_->problems().empty()) throw Failure(decisions_->problems().front());
  cup_ = std::make_unique<Cup>(std::move(games), *decisions_, decisions_->folder()->settings.points);
}

}  // namespace qalaa
