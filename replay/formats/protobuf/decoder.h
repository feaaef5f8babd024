// The one way from protobuf to a Game. JSON, text format and journals all come through here as bytes.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "replay/formats/reader.h"

namespace qalaa {

// Notes, tags and colour names are the only parts of a game that need new memory each time.
enum class Remarks : std::uint8_t { Keep, CheckOnly };

// Reads one serialised Game into a cleared entry, or gives the entry an error. `offset` is where the
// bytes are in their file.
void decode_game(std::string_view bytes, std::optional<std::uint64_t> offset, LogEntry& entry,
                 Remarks remarks = Remarks::Keep);

// Finishes an entry that its reader left undecoded.
void decode(LogEntry& entry);

}  // namespace qalaa
