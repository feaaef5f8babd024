#pragma once

#include <string>

#include "cli/framework/command.h"

namespace qalaa {

std::string program_help(const Commands& commands, const Texts& texts);
std::string command_help(const Command& command, const Texts& texts);

// "qalaa convert LOG... --output OUT [OPTIONS]"
std::string usage_of(const Command& command);
// "-o, --output OUT"
std::string signature_of(const Flag& flag);

}  // namespace qalaa
