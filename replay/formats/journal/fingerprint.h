#pragma once

#include <string>
#include "replay/formats/codecs.h"
#include "replay/session/fingerprint.h"
#include "replay/views/first_record.h"

namespace qalaa {

inline std::string fingerprint(const Game& game) { return fingerprint(game, blake2b); }

// That of the log as it was handed in, which the players may have copied.
inline std::string recorded_fingerprint(const LogEntry& entry) {
  return entry.recorded_fingerprint.empty() ? fingerprint(first_record(entry)) : entry.recorded_fingerprint;
}

}  // namespace qalaa
