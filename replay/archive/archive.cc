#include "replay/archive/archive.h"

#include "replay/archive/open_log.h"
#include "replay/formats/protobuf/decoder.h"

namespace qalaa {

Archive::Archive(std::vector<LogFile> files, Selection selection, Opener opener)
    : files_(std::move(files)), selection_(std::move(selection)), unseen_(selection_), opener_(std::move(opener)) {}

bool Archive::next(LogEntry& entry) {
  if (!next_undecoded(entry)) return false;
  decode(entry);
  return true;
}

bool Archive::next_undecoded(LogEntry& entry) {
  while (file_number_ < files_.size()) {
    entry.clear();
    if (entry.file != files_[file_number_].path) entry.file = files_[file_number_].path;
    entry.index = ++games_in_file_;
    const Read read = read_from_file(entry);
    if (inspector_ && read != Read::FileEnded) {
      decode(entry);
      inspector_(entry);
    }
    if (read == Read::Game) {
      if (is_selected(entry)) return true;
      continue;
    }
    reader_.reset();
    games_in_file_ = 0;
    ++file_number_;
    if (read == Read::FileFailed) return true;
  }
  return false;
}

void Archive::require_selected() const {
  if (!unseen_.ids.empty()) throw Failure("select.no-such-id"_msg, {{"id", *unseen_.ids.begin()}});
  if (!unseen_.indexes.empty()) throw Failure("select.no-such-index"_msg, {{"index", *unseen_.indexes.begin()}});
}

Archive::Read Archive::read_from_file(LogEntry& entry) {
  const LogFile& file = files_[file_number_];
  try {
    if (file.problem) throw Failure(*file.problem);
    if (!reader_) reader_ = open_log(opener_(file.path), file.path);
    if (reader_->next(entry)) return Read::Game;
    if (entry.index == 1) throw Failure("file.no-game"_msg, {});
    return Read::FileEnded;
  } catch (const Failure& failure) {
    entry.undecoded = false;
    entry.errors.push_back(failure.problem());
    return Read::FileFailed;
  }
}

bool Archive::is_selected(LogEntry& entry) {
  if (!selection_.indexes.empty() && !selection_.indexes.contains(entry.index)) return false;
  if (!selection_.ids.empty()) {
    decode(entry);
    if (!selection_.ids.contains(entry.game.id)) return !entry.readable() && entry.game.id.empty();
    unseen_.ids.erase(entry.game.id);
  }
  unseen_.indexes.erase(entry.index);
  return true;
}

}  // namespace qalaa
