#include "replay/archive/log_files.h"

#include <algorithm>
#include <filesystem>

#include "replay/archive/open_log.h"
#include "replay/formats/format.h"
#include "replay/formats/reader.h"

namespace qalaa {
namespace {

namespace fs = std::filesystem;

// `above` holds the folders that lead here, so that a link back to one of them is not followed for ever.
void search_folder(const fs::path& folder, std::vector<fs::path> above, FoundLogs& found) {
  std::error_code error;
  const fs::path real = fs::canonical(folder, error);
  if (std::ranges::find(above, real) != above.end()) return;
  above.push_back(real);

  std::vector<fs::path> children;
  for (fs::directory_iterator child(folder, error); !error && child != fs::directory_iterator();
       child.increment(error)) {
    const std::string name = child->path().filename();
    if (!name.starts_with('.') && !name.starts_with("~$")) children.push_back(child->path());
  }
  if (error) found.files.push_back({folder, Problem{"file.cannot-read"_msg, {{"reason", SystemError{error.value()}}}}});
  std::ranges::sort(children);
  for (const fs::path& child : children) {
    if (fs::is_directory(child, error)) {
      search_folder(child, above, found);
    } else if (has_log_extension(child.filename().string()) && !fs::is_other(child, error)) {
      found.files.push_back({child});
    } else if (is_other_document(child.filename().string())) {
      found.passed_over.push_back({.id = "file.passed-over"_msg, .file = child});
    }
  }
}

}  // namespace

FoundLogs find_logs(const std::vector<std::string>& paths) {
  FoundLogs found;
  for (const std::string& path : paths) {
    std::error_code ignored;
    if (path == "-" || !fs::is_directory(path, ignored)) {
      found.files.push_back({path});
      continue;
    }
    const std::size_t before = found.files.size();
    search_folder(path, {}, found);
    if (found.files.size() == before) found.files.push_back({path, Problem{"file.no-logs-in-folder"_msg}});
  }
  return found;
}

}  // namespace qalaa
