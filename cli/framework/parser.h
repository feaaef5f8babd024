#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/framework/flags.h"
#include "replay/core/problem.h"

namespace qalaa {

// What is left of a call when each flag has been given its values.
struct SplitCall {
  std::vector<std::string> operands{};
  std::optional<Problem> mistake{};
};

// Fills in Flag::given, as far as the arguments can be understood. Nothing is received yet.
SplitCall split_arguments(std::span<const std::string> arguments, Flags& flags);

// Hands each flag its values, and returns warnings. Throws Failure for a wrong call.
std::vector<Problem> deliver_values(Flags& flags, std::span<const std::string> operands);

}  // namespace qalaa
