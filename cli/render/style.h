#pragma once

#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/types.h"

namespace qalaa {

enum class Tone : std::uint8_t { Strong, Faint, Good, Warning, Bad };

// Colour for a terminal, or none. It only ever repeats what the words say.
class Style {
 public:
  explicit Style(bool coloured = false) : coloured_(coloured) {}

  std::string operator()(Tone tone, std::string_view text) const {
    constexpr std::array codes{"1", "2", "1;32", "1;33", "1;31"};
    return painted(codes[static_cast<std::size_t>(tone)], text);
  }
  std::string operator()(Colour colour, std::string_view text) const {
    constexpr ByColour<std::string_view> codes{{"94", "33", "31", "32"}};
    return painted(codes[colour], text);
  }

 private:
  std::string painted(std::string_view code, std::string_view text) const {
    return coloured_ ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
  }

  bool coloured_;
};

}  // namespace qalaa
