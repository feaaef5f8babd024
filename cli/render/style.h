#pragma once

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

  std::string operator()(Tone tone, std::string_view text) const;
  std::string operator()(Colour colour, std::string_view text) const;

 private:
  std::string painted(std::string_view code, std::string_view text) const;

  bool coloured_;
};

}  // namespace qalaa
