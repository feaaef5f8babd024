#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "replay/formats/codecs.h"
#include "replay/formats/protobuf/transcoded.h"

namespace qalaa {

// A Rules message.
Result<Transcoded> transcode_text_rules(const std::string& text);

}  // namespace qalaa
