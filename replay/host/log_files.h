#pragma once

#include <string>
#include <vector>

#include "replay/formats/archive.h"
#include "replay/host/failure.h"

namespace qalaa {

// Every file under a folder in name order, but for hidden ones; and each folder that cannot be read, with its problem.
// However many links lead to a folder, it is searched once.
std::vector<LogFile> files_under(const std::string& folder);

// The file that the path names; or, for a folder, the logs under it.
std::vector<LogFile> find_logs(const std::string& path, const ReadOptions& options);

}  // namespace qalaa
