#pragma once

#include <optional>
#include <string>
#include <vector>

#include "replay/io/failure.h"

namespace qalaa {

struct LogFile {
  std::string path;
  std::optional<Problem> problem{};  // For a folder that cannot be searched, or that holds no log.
};

struct FoundLogs {
  std::vector<LogFile> files{};
  // Documents in those folders that may well hold games, in a format that is not read.
  std::vector<Problem> passed_over{};
};

// The files that the paths name. A folder is searched recursively, in name order, for the known extensions,
// leaving out hidden files and the `~$` files of open documents.
FoundLogs find_logs(const std::vector<std::string>& paths);

}  // namespace qalaa
