#pragma once

#include <string>

#include "cli/render/cli_files.h"
#include "replay/views/catalog.h"

namespace qalaa::test {

inline const bool has_the_commands_texts = (add_texts(cli_files()), true);

// Two hits on one castle, and then nothing but Salams.
inline std::string twice_hit(const std::string& result = "") {
  std::string log =
      "game: twice\nblue: Amal\nyellow: Badr\nred: Dana\ngreen: Faris\n"
      "blue attack green\nblue hit naqsh\nyellow salam\nred attack green\nred hit base\ngreen salam\n";
  for (int round = 0; round < 5; ++round) log += "blue salam\nyellow salam\nred salam\ngreen salam\n";
  return result.empty() ? log : log + "result: " + result + "\n";
}

}  // namespace qalaa::test
