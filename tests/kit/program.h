// Runs real programs, as a user would.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace qalaa::test {

struct Ran {
  int status = 0;  // 128 plus the signal, if one ended it.
  std::string out;
  std::string err;
};

std::string qalaa_path();

// Runs a program from PATH, in the project's top folder and the C.UTF-8 locale.
Ran run(const std::vector<std::string>& command, std::string_view input = "");
Ran run_qalaa(std::vector<std::string> arguments, std::string_view input = "");
// Runs a bash script, in which $qalaa is the program.
Ran run_script(const std::string& script, std::string_view input = "");

}  // namespace qalaa::test
