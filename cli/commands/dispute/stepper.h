#pragma once

#include "cli/framework/console.h"
#include "cli/commands/dispute/story.h"

namespace qalaa {

// Shows the table after one move at a time, going forward and back by the keys of standard input.
void step_through(const Story& story, std::size_t start, Console& console);

}  // namespace qalaa
