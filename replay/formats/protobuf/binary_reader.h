#pragma once

#include <memory>
#include <string_view>

#include "replay/formats/reader.h"

namespace qalaa {

// Whether the bytes start with a whole game of a GameLog or of a delimited stream.
bool starts_with_framed_game(std::string_view bytes);
// Whether they are the whole fields of one Game, with a seat among them.
bool is_bare_game(std::string_view bytes);

// Reads a GameLog, a bare Game or a delimited stream of them. After damage it finds the next whole game.
std::unique_ptr<LogReader> read_binary(Input input);

}  // namespace qalaa
