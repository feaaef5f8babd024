// What a file holds, judged by its name and by reading its start as a log.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "replay/formats/bytes/input.h"
#include "replay/formats/read_options.h"

namespace qalaa {

using Opener = std::function<Result<Input>(const std::string& path)>;

// What the search of a folder does with a file. One that it leaves out may hold games, so the user is told of it.
enum class Searched : std::uint8_t { Take, LeaveOut, Ignore };
Searched search_file(const std::string& path, const Opener& open, const ReadOptions& options);

// It has a game that can be read.
bool is_readable_log(Input input, const std::string& path);
// It is a score sheet or a spreadsheet in which nothing has been filled in.
bool is_blank_form(Input input, const std::string& path);

}  // namespace qalaa
