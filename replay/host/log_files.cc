#include "replay/host/log_files.h"

#include <sys/stat.h>

#include <algorithm>
#include <deque>
#include <filesystem>
#include <map>
#include <set>
#include <utility>

#include "replay/formats/open_log.h"
#include "replay/formats/sniffing.h"
#include "replay/formats/text/tokens.h"

namespace qalaa {
namespace {

namespace fs = std::filesystem;

bool is_readme(const fs::path& file) {
  const std::string name = folded_key(file.stem().string());
  return name.starts_with("readme") || name == folded_key("اقرأني");
}

class FolderSearch {
 public:
  explicit FolderSearch(const ReadOptions& options) : options_(options) {}

  // Links to folders wait until last, so that a log is found under its own path if it has one here.
  std::map<fs::path, LogFile> run(const fs::path& top) && {
    for (links_ = {top}; !links_.empty(); links_.pop_front()) search(links_.front());
    return std::move(found_);
  }

 private:
  void search(const fs::path& folder) {
    struct stat status{};
    if (::stat(folder.c_str(), &status) == 0 && !visited_.emplace(status.st_dev, status.st_ino).second) return;
    std::error_code error;
    std::set<fs::path> children;
    for (fs::directory_iterator child(folder, error); !error && child != fs::directory_iterator();
         child.increment(error)) {
      const std::string name = child->path().filename();
      if (!name.starts_with('.') && !name.starts_with("~$")) children.insert(child->path());
    }
    if (error) found_[folder] = {folder, Problem{"file.cannot-read"_msg, {{"reason", SystemError{error.value()}}}}};
    for (const fs::path& child : children) {
      if (!fs::is_directory(child, error)) {
        consider(child);
      } else if (fs::is_symlink(child, error)) {
        links_.push_back(child);
      } else {
        search(child);
      }
    }
  }

  void consider(const fs::path& file) {
    std::error_code ignored;
    const bool is_named_as_log = has_log_extension(file.filename().string());
    if (fs::is_other(file, ignored)) {
      // Opening a pipe might wait for ever.
      if (is_named_as_log) leave_out(file);
    } else if (is_readme(file)) {
      if (is_named_as_log && may_hold_games(file, options_)) found_[file] = {file};
    } else if (is_named_as_log || (folded_key(file.extension().string()) == "zip" && is_exported_chat(file))) {
      found_[file] = {file};
    } else if (may_hold_games(file, options_)) {
      leave_out(file);
    }
  }

  void leave_out(const fs::path& file) { found_[file] = {file, Problem{"file.left-out"_msg}, true}; }

  const ReadOptions& options_;
  std::deque<fs::path> links_;
  std::set<std::pair<dev_t, ino_t>> visited_;
  std::map<fs::path, LogFile> found_;
};

}  // namespace

std::vector<LogFile> find_logs(const std::vector<std::string>& paths, const ReadOptions& options) {
  std::vector<LogFile> files;
  for (const std::string& path : paths) {
    std::error_code ignored;
    if (path == "-" || !fs::is_directory(path, ignored)) {
      files.push_back({path});
      continue;
    }
    bool has_log = false;
    for (auto& [name, file] : FolderSearch(options).run(path)) {
      has_log = has_log || !file.is_left_out;
      files.push_back(std::move(file));
    }
    if (!has_log) files.push_back({path, Problem{"file.no-logs-in-folder"_msg}});
  }
  return files;
}

}  // namespace qalaa
