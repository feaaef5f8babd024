#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "replay/formats/protobuf/transcoded.h"

namespace qalaa {

// GameLogs, lists of games and bare Games, one after another.
std::unique_ptr<LogReader> read_json(Input input);
std::unique_ptr<LogReader> read_json_lines(Input input);

// The JSON of the schema's message of that name, such as "Game", which starts on that line.
// libprotobuf's own reader accepts a repeated key and drops a null from a list, and either could change a verdict.
Result<Transcoded> transcode_json(std::string_view text, std::string_view message, std::uint32_t first_line);

}  // namespace qalaa
