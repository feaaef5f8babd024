// JSON and text format are turned into protobuf's bytes, so that one decoder reads every protobuf log.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "replay/formats/reader.h"

namespace qalaa {

// The text of a game is several times its bytes, to which the limit of a game applies.
inline constexpr std::size_t max_game_text = 8 * max_game_bytes;

struct Transcoded {
  std::string wire{};
  // The line on which each element of a Game's lists starts.
  std::vector<std::uint32_t> seat_lines{};
  std::vector<std::uint32_t> move_lines{};
  std::vector<std::uint32_t> claim_lines{};
  // Of a Rules message: the line of each field, by its number.
  std::map<std::uint32_t, std::uint32_t> setting_lines{};

  void decode_into(LogEntry& entry) const;
};

}  // namespace qalaa
