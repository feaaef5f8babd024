#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace qalaa {

// Ends the program for a mistake of its own, which no input can cause.
[[noreturn]] inline void defect(std::string_view what, std::string_view subject) {
  for (const std::string_view part : {std::string_view("qalaa: "), what, subject, std::string_view("\n")})
    static_cast<void>(std::fwrite(part.data(), 1, part.size(), stderr));
  std::abort();
}

}  // namespace qalaa
