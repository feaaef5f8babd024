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

}  // namespace qalaa
