// The one way from protobuf to a Game. Text format and journals also come through here as bytes.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "replay/formats/reader.h"

namespace qalaa {

// Names, notes, tags and all labels but the id: no verdict rests on them, so a count of verdicts need not copy them.
enum class Remarks : std::uint8_t { Keep, CheckOnly };

// Reads one serialised Game into a cleared entry, or gives the entry an error. `offset` is where the
// bytes are in their file.
void decode_game(std::string_view bytes, std::optional<std::uint64_t> offset, LogEntry& entry,
                 Remarks remarks = Remarks::Keep);

// Finishes an entry that its reader left undecoded.
void decode(LogEntry& entry);

}  // namespace qalaa
