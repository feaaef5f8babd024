#pragma once

#include <string>
#include <vector>

#include "cli/framework/command.h"

namespace qalaa {

// The flags that every command has.
struct CommonFlags {
  unsigned jobs = 0;  // 0 for every core.
  std::string language;
  bool help = false;

  void declare(Flags& flags);
};

// The whole program, given its arguments without its own name.
ExitStatus run_program(const std::vector<std::string>& arguments);

}  // namespace qalaa
