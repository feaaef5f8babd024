#pragma once

#include <optional>
#include <string>
#include <vector>

#include "replay/formats/read_options.h"
#include "replay/host/failure.h"

namespace qalaa {

struct LogFile {
  std::string path;
  std::optional<Problem> problem{};  // Why it is not read.
  bool is_left_out = false;          // A search does not take it, but it may hold games.
};

// The files that the paths name. A folder is searched recursively, in name order, for the known extensions,
// skipping hidden files and the `~$` files of open documents. However many links lead to a folder, it is searched once.
std::vector<LogFile> find_logs(const std::vector<std::string>& paths, const ReadOptions& options = {});

}  // namespace qalaa
