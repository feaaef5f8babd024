#pragma once

#include <memory>

#include "replay/text/lines.h"

namespace qalaa {

// What people wrote, without the times, senders and notices of a chat app. Any other text passes unchanged.
std::unique_ptr<LineSource> chat_lines(std::unique_ptr<LineSource> lines);

}  // namespace qalaa
