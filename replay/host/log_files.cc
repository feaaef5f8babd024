#include "replay/host/log_files.h"

#include <sys/stat.h>

#include <deque>
#include <filesystem>
#include <map>
#include <set>
#include <utility>

#include "replay/core/list_of.h"
#include "replay/formats/open_log.h"
#include "replay/formats/sniffing.h"
#include "replay/host/files.h"

namespace qalaa {
namespace {

namespace fs = std::filesystem;

struct FolderSearch {
  std::deque<fs::path> links;
  std::set<std::pair<dev_t, ino_t>> visited{};
  std::map<fs::path, LogFile> found{};

  void search(const fs::path& folder) {
    struct stat status{};
    if (::stat(folder.c_str(), &status) == 0 && !visited.emplace(status.st_dev, status.st_ino).second) return;
    std::error_code error;
    std::set<fs::path> children;
    for (fs::directory_iterator child(folder, error); !error && child != fs::directory_iterator();
         child.increment(error)) {
      const std::string name = child->path().filename();
      if (!name.starts_with('.') && !name.starts_with("~$")) children.insert(child->path());
    }
    if (error) found[folder] = {folder, Problem{"file.cannot-read"_msg, {{"reason", SystemError{error.value()}}}}};
    for (const fs::path& child : children) {
      if (!fs::is_directory(child, error)) {
        found[child] = {child};
      } else if (fs::is_symlink(child, error)) {
        links.push_back(child);
      } else {
        search(child);
      }
    }
  }
};

}  // namespace

std::vector<LogFile> files_under(const std::string& folder) {
  FolderSearch folders{{fs::path(folder)}};
  // Links to folders wait until last, so that a log is found under its own path if it has one here.
  for (; !folders.links.empty(); folders.links.pop_front()) folders.search(folders.links.front());
  return list_of(folders.found, [](const auto& found) { return found.second; });
}

std::vector<LogFile> find_logs(const std::string& path, const ReadOptions& options) {
  std::error_code ignored;
  if (path == "-" || !fs::is_directory(path, ignored)) return {{path}};
  std::vector<LogFile> files;
  bool has_log = false;
  for (const LogFile& file : files_under(path)) {
    // Opening a pipe might wait for ever.
    const Searched if_pipe = has_log_extension(file.path) ? Searched::LeaveOut : Searched::Ignore;
    const auto searched = [&] {
      return fs::is_other(file.path, ignored) ? if_pipe : search_file(file.path, open_file, options);
    };
    const std::optional<LogFile> log = file.problem ? file : as_log(file.path, searched());
    has_log = has_log || (log && !log->is_left_out);
    if (log) files.push_back(*log);
  }
  if (!has_log) files.push_back({path, Problem{"file.no-logs-in-folder"_msg}});
  return files;
}

}  // namespace qalaa
