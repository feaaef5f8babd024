// What a file holds, judged by reading its start as a log.
#pragma once

#include <string>

#include "replay/formats/read_options.h"

namespace qalaa {

// It has a game that can be read.
bool is_readable_log(const std::string& path);
// It has games, readable or mostly so; or it is a document, an archive or a closed file, in which anything may be.
bool may_hold_games(const std::string& path, const ReadOptions& options);
// It is a score sheet or a spreadsheet in which nothing has been filled in.
bool is_blank_form(const std::string& path);

}  // namespace qalaa
