#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "replay/formats/protobuf/transcoded.h"

namespace qalaa {

// A GameLog or a bare Game.
std::unique_ptr<LogReader> read_text_format(Input input);
// A Rules message.
Result<Transcoded> transcode_text_rules(const std::string& text);

}  // namespace qalaa
