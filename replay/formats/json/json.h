#pragma once

#include <memory>
#include <string>

#include "replay/formats/reader.h"

namespace qalaa {

// GameLogs, lists of games and bare Games, one after another.
std::unique_ptr<LogReader> read_json(Input input);
std::unique_ptr<LogReader> read_json_lines(Input input);

// On one line, and with the names that libprotobuf would print.
std::string json_of(const Game& game);

}  // namespace qalaa
