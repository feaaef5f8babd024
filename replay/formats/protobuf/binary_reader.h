#pragma once

#include <memory>

#include "replay/formats/reader.h"

namespace qalaa {

// Reads a GameLog, a bare Game or a delimited stream of them. After damage it finds the next whole game.
std::unique_ptr<LogReader> read_binary(Input input);

}  // namespace qalaa
