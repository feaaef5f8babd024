#include "replay/formats/archive.h"

#include <algorithm>

#include "replay/formats/open_log.h"
#include "replay/formats/protobuf/decoder.h"
#include "replay/formats/text/tokens.h"

namespace qalaa {

std::optional<LogFile> as_log(const std::string& path, Searched searched) {
  if (searched == Searched::Ignore) return std::nullopt;
  return searched == Searched::Take ? LogFile{path} : LogFile{path, Problem{"file.left-out"_msg}, true};
}

bool Selection::takes(const std::string& id, std::uint64_t index) const {
  return (ids.empty() || std::ranges::count(ids, id_key(id), id_key) > 0) &&
         (indexes.empty() || indexes.contains(index));
}

Archive::Archive(std::vector<LogFile> files, Selection selection, Opener opener, ReadOptions options)
    : files_(std::move(files)),
      selection_(std::move(selection)),
      unseen_(selection_),
      opener_(std::move(opener)),
      options_(std::move(options)) {
  for (const std::string& id : selection_.ids) id_keys_.insert(id_key(id));
}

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
    const bool is_wanted = selection_.left_out_files || !files_[file_number_].is_left_out;
    ++file_number_;
    if (read == Read::FileFailed && is_wanted) return true;
  }
  return false;
}

Result<> Archive::check_selected() const {
  const auto missing = [](MessageId id, Arg what) { return refusal(ProblemKind::Missing, id, {std::move(what)}); };
  if (!unseen_.ids.empty()) return missing("select.no-such-id"_msg, {"id", *unseen_.ids.begin()});
  if (!unseen_.indexes.empty()) return missing("select.no-such-index"_msg, {"index", *unseen_.indexes.begin()});
  return {};
}

Archive::Read Archive::read_from_file(LogEntry& entry) {
  const LogFile& file = files_[file_number_];
  const auto failed = [&entry](const Problem& problem) {
    entry.undecoded = false;
    entry.finish = nullptr;
    entry.errors.assign(1, problem);
    return Read::FileFailed;
  };
  if (file.problem) return failed(*file.problem);
  if (!reader_) {
    Result<Input> input = opener_(file.path);
    if (!input) return failed(input.error());
    reader_ = open_log(std::move(*input), file.path, options_);
  }
  if (reader_->next(entry)) return Read::Game;
  if (reader_->failure()) return failed(*reader_->failure());
  return entry.index == 1 ? failed({"file.no-game"_msg}) : Read::FileEnded;
}

bool Archive::is_selected(LogEntry& entry) {
  if (!selection_.indexes.empty() && !selection_.indexes.contains(entry.index)) return false;
  if (!selection_.ids.empty()) {
    decode(entry);
    const std::string key = id_key(entry.game.id);
    if (!id_keys_.contains(key)) return !entry.readable() && entry.game.id.empty();
    std::erase_if(unseen_.ids, [&key](const std::string& id) { return id_key(id) == key; });
  }
  unseen_.indexes.erase(entry.index);
  return true;
}

std::vector<LogEntry> entries_in(Input input, const std::string& name, const ReadOptions& options) {
  Archive archive({{name}}, {}, [&input](const std::string&) { return std::move(input); }, options);
  std::vector<LogEntry> entries;
  for (LogEntry entry; archive.next(entry);) entries.push_back(std::exchange(entry, {}));
  return entries;
}

}  // namespace qalaa
