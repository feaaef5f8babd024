#include "replay/service/report/labels.h"

#include <fmt/format.h>

#include "replay/formats/text/tokens.h"

namespace qalaa {

std::string natural_key(std::string_view label) {
  constexpr std::string_view digits = "0123456789";
  const std::string folded = folded_key(label);
  std::string key;
  for (std::string_view rest = folded; !rest.empty();) {
    const std::string_view letters = rest.substr(0, rest.find_first_of(digits));
    rest.remove_prefix(letters.size());
    const std::string_view number = rest.substr(0, rest.find_first_not_of(digits));
    rest.remove_prefix(number.size());
    key += letters;
    if (!number.empty()) key += fmt::format("{:0>20}", number);
  }
  return key;
}

std::string percent_encoded(std::string_view text) {
  constexpr std::string_view plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~";
  std::string encoded;
  for (const char byte : text) {
    encoded += plain.find(byte) == std::string_view::npos ? fmt::format("%{:02X}", static_cast<unsigned char>(byte))
                                                          : std::string(1, byte);
  }
  return encoded;
}

}  // namespace qalaa
