#pragma once

#include "engine/bots.h"
#include "engine/bots/worths.h"

namespace qalaa {

// `style` is one of all_styles.
Worths styled_worths(Bot style, const View& view, const Choice& choice);

}  // namespace qalaa
