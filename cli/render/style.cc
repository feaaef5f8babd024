#include "cli/render/style.h"

#include <fmt/format.h>

namespace qalaa {

std::string Style::operator()(Tone tone, std::string_view text) const {
  constexpr std::array codes{"1", "2", "1;32", "1;33", "1;31"};
  return painted(codes[static_cast<std::size_t>(tone)], text);
}

std::string Style::operator()(Colour colour, std::string_view text) const {
  constexpr ByColour<std::string_view> codes{{"94", "33", "31", "32"}};
  return painted(codes[colour], text);
}

std::string Style::painted(std::string_view code, std::string_view text) const {
  return coloured_ ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

}  // namespace qalaa
