// Files by their paths, for the command line. "-" is standard input.
#pragma once

#include <string>

#include "replay/formats/bytes/input.h"
#include "replay/host/failure.h"

namespace qalaa {

Result<Input> open_file(const std::string& path);
// Everything in it; or `too_large`, if that is more than `limit`.
Result<std::string> read_file(const std::string& path, std::size_t limit, const Problem& too_large);

// The file is left as it was, or has all of the bytes.
Result<> write_file(const std::string& path, std::string_view bytes);
// Makes the file's name outlast a power cut. On failure errno says why.
bool sync_folder_holding(const std::string& file);

}  // namespace qalaa
